//! Arithmetic on natural numbers in base 10^9, lowest limb first, with no zero limb on top.

use crate::poly::exact_convolution;
use std::cmp::Ordering;
use std::iter::FromIterator;

pub(super) const BASE: u32 = 1_000_000_000;
pub(super) const WIDE_BASE: u64 = BASE as u64;
/// Up to this many limbs on the shorter side, the method of school is the faster.
const SHORT: usize = 48;

pub(super) fn trimmed(mut limbs: Vec<u32>) -> Vec<u32> {
    while limbs.last() == Some(&0) {
        limbs.pop();
    }
    limbs
}

pub(super) fn compare(a: &[u32], b: &[u32]) -> Ordering {
    a.len().cmp(&b.len()).then_with(|| a.iter().rev().cmp(b.iter().rev()))
}

pub(super) fn add(mut a: Vec<u32>, b: &[u32]) -> Vec<u32> {
    a.resize(a.len().max(b.len()), 0);
    // Growing only on a carry spares most sums an allocation.
    if add_into(&mut a, b) {
        a.push(1);
    }
    a
}

/// `a` must not be the smaller.
pub(super) fn subtract(mut a: Vec<u32>, b: &[u32]) -> Vec<u32> {
    let (mut at, mut borrow) = (0, 0);
    while at < b.len() || borrow > 0 {
        let taken = b.get(at).unwrap_or(&0) + borrow;
        borrow = (a[at] < taken) as u32;
        a[at] = a[at] + borrow * BASE - taken;
        at += 1;
    }
    trimmed(a)
}

pub(super) fn multiply(a: &[u32], b: &[u32]) -> Vec<u32> {
    let (long, short) = if a.len() < b.len() { (b, a) } else { (a, b) };
    let mut product = vec![0; a.len() + b.len()];
    if short.len() <= SHORT {
        for (shift, &factor) in short.iter().enumerate() {
            let mut carry = 0;
            for (limb, &other) in product[shift..].iter_mut().zip(long) {
                carry += *limb as u64 + factor as u64 * other as u64;
                (*limb, carry) = ((carry % WIDE_BASE) as u32, carry / WIDE_BASE);
            }
            product[shift + long.len()] = carry as u32;
        }
    } else {
        let [a, b] = [a, b].map(|limbs| Vec::from_iter(limbs.iter().map(|&limb| limb as u128)));
        let mut carry = 0;
        for (limb, sum) in product.iter_mut().zip(exact_convolution(&a, &b).into_iter().chain([0]))
        {
            carry += sum;
            (*limb, carry) = ((carry % BASE as u128) as u32, carry / BASE as u128);
        }
    }
    trimmed(product)
}

/// Whether a carry leaves the top of `a`, which must not be the shorter.
pub(super) fn add_into(a: &mut [u32], b: &[u32]) -> bool {
    let (mut at, mut carry) = (0, 0);
    while at < b.len() || carry > 0 && at < a.len() {
        let sum = a[at] + b.get(at).unwrap_or(&0) + carry;
        carry = (sum >= BASE) as u32;
        a[at] = sum - carry * BASE;
        at += 1;
    }
    carry > 0
}
