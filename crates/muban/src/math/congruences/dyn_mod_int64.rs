//! A 64-bit modulus that is known only at run time.

use super::reducer::Reducer;
use super::{Modulus64, Residue64};
use std::cell::Cell;

const WIDE_IDS: usize = 16;
#[allow(clippy::declare_interior_mutable_const)]
const NO_REDUCER: Cell<Option<Reducer>> = Cell::new(None);

thread_local! {
    static REDUCERS: [Cell<Option<Reducer>>; WIDE_IDS] = const { [NO_REDUCER; WIDE_IDS] };
}

/// An integer modulo what `set_modulus` was last given for this `ID`, from 0 to 15, on this thread.
/// The ids are apart from those of [`DynModInt`](crate::math::DynModInt). Its other methods are
/// those of [`Residue64`]. Arithmetic panics while no modulus is set.
///
/// # Examples
///
/// ```
/// use muban::math::DynModInt64;
///
/// type Mint = DynModInt64<0>;
/// Mint::set_modulus(10u64.pow(18));
/// assert_eq!(Mint::new(2).pow(64).value(), 446744073709551616);
/// ```
pub type DynModInt64<const ID: usize> = Residue64<DynModulus64<ID>>;

/// The modulus of a [`DynModInt64`].
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DynModulus64<const ID: usize>;

impl<const ID: usize> Residue64<DynModulus64<ID>> {
    /// Sets the modulus for this thread, in O(1). Values made before must not be used again; a
    /// debug build panics on arithmetic with one that is not below the new modulus.
    ///
    /// # Panics
    ///
    /// If `modulus` is 0, or `ID` is over 15.
    #[track_caller]
    pub fn set_modulus(modulus: u64) {
        let (slot, reducer) = (DynModulus64::<ID>::slot(), Reducer::new(modulus));
        REDUCERS.with(|reducers| reducers[slot].set(Some(reducer)));
    }
}

impl<const ID: usize> DynModulus64<ID> {
    #[inline]
    #[track_caller]
    fn slot() -> usize {
        assert!(ID < WIDE_IDS, "the id of a modulus must be below {}", WIDE_IDS);
        ID
    }

    #[inline]
    #[track_caller]
    fn current() -> Reducer {
        let slot = Self::slot();
        let reducer = REDUCERS.with(|reducers| reducers[slot].get());
        reducer.expect("call `set_modulus` first, on the thread that does the arithmetic")
    }
}

impl<const ID: usize> Modulus64 for DynModulus64<ID> {
    #[inline]
    #[track_caller]
    fn get() -> u64 {
        Self::current().modulus()
    }

    #[inline]
    #[track_caller]
    fn multiply(a: u64, b: u64) -> u64 {
        Self::current().multiply(a, b)
    }
}
