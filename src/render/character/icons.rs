//! A small silhouette for each slot. Points are in pixels from the icon's centre.

use crate::gear::slot::Slot;
use crate::render::canvas::{Canvas, Colour};

type Outline = &'static [(i8, i8)];

enum Part {
    Shape(Outline),
    /// The right half of a shape that is the same on the left.
    Mirrored(Outline),
    Disc((i8, i8), u8),
}

use Part::{Disc, Mirrored, Shape};

/// What is drawn, and what is then cut out of it.
fn parts(slot: Slot) -> [&'static [Part]; 2] {
    match slot {
        Slot::Head => [
            &[Mirrored(&[(0, -16), (8, -13), (13, -5), (13, 12), (4, 16), (0, 16)])],
            &[Mirrored(&[(0, -3), (9, -3), (9, 1), (2, 3), (2, 16), (0, 16)])],
        ],
        Slot::Neck => [&[Disc((0, -5), 12), Mirrored(&[(0, 3), (6, 10), (0, 17)])], &[Disc((0, -7), 10)]],
        Slot::Shoulder => [
            &[Shape(&[
                (-16, -2),
                (-9, -11),
                (3, -12),
                (8, -17),
                (9, -9),
                (15, -1),
                (16, 12),
                (7, 7),
                (-4, 4),
                (-16, 5),
            ])],
            &[Shape(&[(-16, -1), (-3, -2), (8, 1), (16, 6), (16, 8), (8, 3), (-3, 0), (-16, 1)])],
        ],
        Slot::Back => [
            &[Mirrored(&[(0, -12), (4, -16), (8, -13), (15, 14), (8, 12), (4, 16), (0, 13)])],
            &[Mirrored(&[(3, -6), (4, -6), (7, 13), (5, 15)])],
        ],
        Slot::Chest => [
            &[Mirrored(&[(0, -9), (5, -14), (15, -10), (15, -2), (10, -1), (8, 8), (10, 15), (0, 16)])],
            &[Mirrored(&[(0, 6), (9, 6), (9, 8), (0, 8)])],
        ],
        Slot::Wrist => [
            &[Mirrored(&[(0, -14), (12, -14), (8, 14), (0, 14)])],
            &[
                Mirrored(&[(0, -9), (12, -9), (12, -7), (0, -7)]),
                Mirrored(&[(0, 7), (12, 7), (12, 9), (0, 9)]),
                Disc((0, 0), 3),
            ],
        ],
        Slot::Hands => [
            &[Shape(&[
                (-8, 16),
                (-6, 7),
                (-15, -2),
                (-12, -5),
                (-7, -1),
                (-7, -13),
                (2, -16),
                (11, -12),
                (11, 2),
                (7, 8),
                (9, 16),
            ])],
            &[Shape(&[(-2, -16), (-1, -16), (-1, -4), (-2, -4)]), Shape(&[(4, -16), (5, -16), (5, -4), (4, -4)])],
        ],
        Slot::Waist => [
            &[Mirrored(&[(0, -9), (8, -9), (8, -5), (17, -5), (17, 5), (8, 5), (8, 9), (0, 9)])],
            &[Mirrored(&[(0, -5), (4, -5), (4, 5), (0, 5)])],
        ],
        Slot::Legs => [
            &[Mirrored(&[(0, -16), (10, -16), (13, 16), (4, 16), (0, -3)])],
            &[Mirrored(&[(0, -12), (11, -12), (11, -10), (0, -10)])],
        ],
        Slot::Feet => [
            &[Shape(&[(-12, -15), (3, -15), (2, 3), (14, 8), (15, 15), (-11, 15), (-10, 0)])],
            &[Shape(&[(-12, -10), (4, -10), (4, -8), (-12, -8)])],
        ],
        Slot::Finger1 | Slot::Finger2 => {
            [&[Disc((0, 5), 11), Mirrored(&[(0, -16), (4, -16), (7, -12), (0, -4)])], &[Disc((0, 5), 7)]]
        }
        Slot::Trinket1 | Slot::Trinket2 => [
            &[Disc((0, 3), 13), Disc((0, -13), 4)],
            &[Disc((0, -13), 2), Mirrored(&[(0, -6), (2, 1), (9, 3), (2, 5), (0, 12)])],
        ],
        Slot::MainHand => [
            &[
                Shape(&[(16, -16), (14, -8), (-3, 8), (-8, 3), (8, -14)]),
                Shape(&[(-11, -2), (2, 11), (-1, 13), (-13, 1)]),
                Shape(&[(-7, 4), (-4, 7), (-13, 16), (-16, 13)]),
            ],
            &[],
        ],
        Slot::OffHand => [
            &[Mirrored(&[(0, -16), (14, -12), (13, 2), (8, 11), (0, 17)])],
            &[Mirrored(&[(0, -10), (2, -10), (2, -4), (8, -4), (8, 0), (2, 0), (2, 10), (0, 10)])],
        ],
        Slot::Ranged => [&[Mirrored(&[(0, -17), (4, -5), (16, 0), (4, 5), (0, 17)])], &[Disc((0, 0), 3)]],
    }
}

pub fn draw(canvas: &mut Canvas, slot: Slot, (x, y): (f32, f32), colour: Colour, behind: Colour) {
    let point = |(right, down): (i8, i8)| (x + f32::from(right), y + f32::from(down));
    for (parts, colour) in parts(slot).into_iter().zip([colour, behind]) {
        for part in parts {
            match *part {
                Disc(centre, radius) => canvas.disc(point(centre), radius.into(), colour),
                Shape(corners) => canvas.polygon(&Vec::from_iter(corners.iter().copied().map(point)), colour),
                Mirrored(half) if half[0].0 != 0 => {
                    for side in [1, -1] {
                        canvas.polygon(&Vec::from_iter(half.iter().map(|it| point((side * it.0, it.1)))), colour);
                    }
                }
                Mirrored(half) => {
                    let left = half.iter().rev().map(|(right, down)| (-right, *down));
                    canvas.polygon(&Vec::from_iter(half.iter().copied().chain(left).map(point)), colour);
                }
            }
        }
    }
}
