mod advice;
mod compare;
mod forecast;
mod optimise;
mod real_raids;
mod verdict;
