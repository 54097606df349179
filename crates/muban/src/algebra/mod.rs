//! What the structures, matrices and polynomials ask of their elements, and the usual choices.
//!
//! A type of numbers has one arithmetic, so it implements the trait itself:
//!
//! | Trait | Adds | Has it |
//! |---|---|---|
//! | [`Semiring`] | `zero`, `one`, `plus`, `times` | `bool`, `MinPlus`, `MaxPlus`, and all below |
//! | [`Ring`] | `minus` | Every [`Integer`], `BigInt`, and all below |
//! | [`Field`] | `inverse` | Every [`Modular`](crate::math::Modular), `Residue64`, `Fraction`, `f64` |
//!
//! Sums and affine updates fuse their steps, through [`Number`](crate::structure::Number). A bound
//! of `Integer` or `Modular` brings with it every trait that such numbers have.
//!
//! The same values can be combined in many ways, so a [`Monoid`] is a type that only names one:
//!
//! | Monoid | [`Commutative`] | [`Idempotent`] | [`Group`] | [`Add`], [`Assign`], [`Affine`] |
//! |---|---|---|---|---|
//! | [`Sum`] | yes | | yes | yes |
//! | [`Product`] | of numbers | | in a field | |
//! | [`Min`], [`Max`], [`MinMax`] | yes | yes | | of numbers |
//! | [`ArgMin`], [`ArgMax`] | yes | yes | | a positive scale |
//! | [`Gcd`], [`And`], [`Or`] | yes | yes | | |
//! | [`Xor`] | yes | | yes | |
//! | [`Compose`] | | | in a field | |
//!
//! [`Reversed`], [`Both`] and [`OrInfinite`] make monoids of monoids. An [`Action`] updates a whole
//! range. An operation that needs a value from the input is a closure, given to a structure's
//! `with_closure`; a structure takes both kinds through [`DynMonoid`] and [`DynAction`].

mod action;
mod affine;
mod bits;
mod bounded;
mod closures;
mod combinators;
pub(crate) mod copy_semiring;
mod extremes;
mod monoid;
pub(crate) mod number;
pub(crate) mod product;
mod ring;
mod totals;
mod trivial;

pub use action::{Action, DynAction};
pub use affine::{Add, Affine, AffineMonoid, Assign, Compose};
pub use bits::{And, Or, Xor};
pub use bounded::Bounded;
pub use closures::{FnAction, FnMonoid};
pub use combinators::{Both, OrInfinite, Reversed};
pub use extremes::{ArgMax, ArgMin, Max, Min, MinMax};
pub use monoid::{Commutative, DynMonoid, Group, Idempotent, Monoid};
pub use ring::{Field, Ring, Semiring};
pub use totals::{Gcd, Product, Sum};
pub use trivial::NoUpdate;

#[doc(no_inline)]
pub use crate::Integer;
