//! TEMP

pub(super) const MAX_PENALTY: i16 = 8000;
pub(super) const CLOSED: i16 = 10000;
/// t
pub static mut P: [i16; 32] = [
    680, 680, 15, 180, 13000, 8400, 0, 256, 38, 8, 30, 105, 12, 12, 680, 0, 100, 100, 100, 100,
    100, 100, 100, 100, 8, 6, 0, 0, 0, 0, 0, 0,
];
#[inline(always)]
pub(super) fn p(i: usize) -> i16 {
    unsafe { P[i] }
}
fn sc(v: i16, c: i16, size: usize) -> i16 {
    let l = (size * size).ilog2() as i32;
    (v as i32 * (c as i32 + 8) / (c as i32 + l).max(1)) as i16
}
pub(super) fn weight(set: usize, size: usize) -> i16 {
    sc((p(7) as i32 * p(16 + set % 4) as i32 / 100) as i16, p(9), size)
}
pub(super) fn drift(set: usize, size: usize) -> i16 {
    sc((p(8) as i32 * p(20 + set % 4) as i32 / 100) as i16, p(10), size)
}
