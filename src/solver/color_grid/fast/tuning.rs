//! TEMP
pub(super) const MAX_FELT_EXCESS: i16 = 6;
pub(super) const MAX_PENALTY: i16 = 8000;
pub(super) const CLOSED: i16 = 10000;
/// t
pub static mut P: [i16; 32] = [
    845, 845, 30, 61, 4000, 4000, 256, 256, 26, 0, 0, 100, 0, 0, 0, 0, 100, 100, 100, 100, 100,
    100, 100, 100, 8, 0, 0, 0, 0, 0, 0, 0,
];
#[inline(always)]
pub(super) fn p(i: usize) -> i16 {
    unsafe { P[i] }
}
pub(super) fn weight(set: usize, size: usize) -> i16 {
    (p(7) as f32 * (size as f32 / 16.0).powf(p(9) as f32 / 100.0) * p(16 + set % 4) as f32 / 100.0)
        as i16
}
pub(super) fn drift(set: usize, size: usize) -> i16 {
    (p(8) as f32 * (size as f32 / 16.0).powf(p(10) as f32 / 100.0) * p(20 + set % 4) as f32 / 100.0)
        .round() as i16
}
