//! Wall and CPU time, as medians.

use std::hint::black_box;
use std::time::Instant;

use rustix::time::{ClockId, clock_gettime};

/// In seconds. CPU time is the whole process's, so work spread over threads counts in full.
#[derive(Clone, Copy)]
pub struct Time {
    pub wall: f64,
    pub cpu: f64,
}

impl Time {
    pub fn of<T>(work: impl FnOnce() -> T) -> Self {
        let (wall, cpu) = (Instant::now(), cpu_seconds());
        black_box(work());
        Self { cpu: cpu_seconds() - cpu, wall: wall.elapsed().as_secs_f64() }
    }

    /// `work` gets the number of its run. Run 0 warms the caches and is not counted.
    pub fn median<T>(runs: u64, work: impl Fn(u64) -> T) -> Self {
        let [time] = Self::in_turns(runs, [()], |(), run| work(run));
        time
    }

    /// The median for each case. They take turns, so that a busy moment slows them all alike.
    pub fn in_turns<C, T, const N: usize>(runs: u64, cases: [C; N], work: impl Fn(&C, u64) -> T) -> [Self; N] {
        let round = |run| cases.each_ref().map(|case| Self::of(|| work(black_box(case), run)));
        round(0);
        let rounds: Vec<[Self; N]> = (1..=runs).map(round).collect();
        std::array::from_fn(|case| Self {
            wall: median(rounds.iter().map(|round| round[case].wall)),
            cpu: median(rounds.iter().map(|round| round[case].cpu)),
        })
    }
}

fn cpu_seconds() -> f64 {
    let time = clock_gettime(ClockId::ProcessCPUTime);
    time.tv_sec as f64 + time.tv_nsec as f64 / 1e9
}

/// NaN if there are no values.
pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}
