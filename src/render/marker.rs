//! Small shapes that tell things apart without relying on colour.

use std::f32::consts::TAU;

use super::canvas::{Area, Canvas, Colour, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Disc,
    Ring,
    Square,
    Diamond,
    Down,
    Star,
    Plus,
    Cross,
    Tick,
    Dashes,
    Dots,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marker {
    pub shape: Shape,
    pub colour: Colour,
}

impl Marker {
    pub const fn new(shape: Shape, colour: u32) -> Self {
        Self { shape, colour: Colour(colour) }
    }

    pub fn draw(self, canvas: &mut Canvas, centre: Point, radius: f32) {
        let colour = self.colour;
        let at = |(x, y): Point| (centre.0 + x * radius, centre.1 + y * radius);
        let placed = |points: &[Point]| points.iter().copied().map(at).collect::<Vec<_>>();
        let mut stroke = |points: &[Point]| canvas.line(&placed(points), radius * 0.42, colour);
        match self.shape {
            Shape::Ring => stroke(&around(&[0.75; 20])),
            Shape::Plus => stroke(&[(-0.8, 0.0), (0.8, 0.0), (0.0, 0.0), (0.0, -0.8), (0.0, 0.8)]),
            Shape::Cross => stroke(&[(-0.7, -0.7), (0.7, 0.7), (0.0, 0.0), (0.7, -0.7), (-0.7, 0.7)]),
            Shape::Tick => stroke(&[(-0.8, 0.1), (-0.25, 0.7), (0.8, -0.7)]),
            Shape::Disc => canvas.disc(centre, radius * 0.9, colour),
            Shape::Square => canvas.rectangle(Area::around(centre, radius * 1.6, radius * 1.6), colour),
            Shape::Diamond => canvas.polygon(&placed(&around(&[1.2; 4])), colour),
            Shape::Down => canvas.polygon(&[(0.0, 1.1), (1.1, -0.8), (-1.1, -0.8)].map(at), colour),
            Shape::Star => canvas.polygon(&placed(&around(&[1.35, 0.6].repeat(5))), colour),
            Shape::Dashes => self.rule(canvas, [(-1.3, 0.0), (1.3, 0.0)].map(at)),
            Shape::Dots => self.rule(canvas, [(0.0, -1.2), (0.0, 1.2)].map(at)),
        }
    }

    /// The line across a plot that this marker stands for in a legend.
    pub fn rule(self, canvas: &mut Canvas, ends: [Point; 2]) {
        let pattern = if self.shape == Shape::Dots { [3.0, 5.0] } else { [12.0, 7.0] };
        canvas.dashes(ends, 3.0, pattern, self.colour);
    }
}

/// Corners at even angles and these distances, clockwise from the top and back to it.
fn around(distances: &[f32]) -> Vec<Point> {
    let corner = |(place, distance): (usize, &f32)| {
        let (sine, cosine) = (TAU * place as f32 / distances.len() as f32).sin_cos();
        (sine * distance, -cosine * distance)
    };
    distances.iter().chain(distances.first()).enumerate().map(corner).collect()
}
