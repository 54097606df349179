use crate::{Project, assert_dropped};

const LIBRARY: &str = r#"
#[macro_use]
mod definitions {
    macro_rules! private_one { () => { 1 }; }
    macro_rules! unused_macro { () => {}; }
    /// Macro docs.
    #[macro_export]
    macro_rules! total {
        () => { $crate::total::zero() };
        ($first:expr $(, $rest:expr)*) => { $first + total!($($rest),*) };
    }
    #[macro_export]
    macro_rules! call { ($name:ident) => { $crate::named::$name() }; }
    #[macro_export]
    macro_rules! method { ($on:expr, $name:ident) => { $on.$name() }; }
    #[macro_export]
    macro_rules! prelude { () => { use $crate::extras::*; }; }
}
pub mod total {
    use crate::total;
    pub fn zero() -> u32 { private_one!() - 1 }
    pub fn of_three() -> u32 { total!(1, 2, 3) }
    pub fn listed() -> usize { vec![1, 2].len() }
}
pub mod named { pub fn seven() -> u32 { 7 } }
pub mod extras { pub fn eight() -> u32 { 8 } }
pub struct Dial;
impl Dial { pub fn nine(&self) -> u32 { 9 } }
"#;

#[test]
fn exported_macros_work_by_import_and_by_path() {
    let main = r#"use mine::{method, total};
macro_rules! vec { () => { "mine" }; }
fn call() -> u32 { mine::call!(seven) }
mine::prelude!();
fn main() {
    print!("{} {} {} {} ", total!(4, total::of_three()), call(), eight(), method!(mine::Dial, nine));
    print!("{} {}", vec!(), total::listed());
}"#;
    let bundle = Project::with_library(main, LIBRARY).prints("", "10 7 8 9 mine 2");
    assert_dropped(&bundle, &["unused_macro", "Macro docs"]);
}

#[test]
fn macro_use_reaches_every_module() {
    let main = r#"#[macro_use]
extern crate mine;
mod inner { pub fn sum() -> u32 { total!(1, 1) } }
fn main() { print!("{} {}", total!(5), inner::sum()); }"#;
    Project::with_library(main, LIBRARY).prints("", "5 2");
}

#[test]
fn a_macro_call_among_items_is_kept_when_its_products_are_needed() {
    let library = r#"
pub trait Zero { fn zero() -> Self; }
macro_rules! zeros { ($($t:ty),*) => { $(impl Zero for $t { fn zero() -> Self { 0 } })* }; }
zeros!(u8, u32);
pub struct Meters(pub u32);
pub struct UnusedUnit(pub u32);
macro_rules! addable {
    ($t:ident) => { impl std::ops::Add for $t { type Output = u32; fn add(self, o: $t) -> u32 { self.0 + o.0 } } };
}
addable!(Meters);
addable!(UnusedUnit);
macro_rules! constant { ($name:ident = $value:expr) => { pub const $name: u32 = $value; }; }
constant!(TEN = helper());
constant!(UNUSED_CONSTANT = 0);
const fn helper() -> u32 { 10 }
macro_rules! indirect { ($name:ident) => { constant!($name = 11); }; }
indirect!(ELEVEN);
thread_local!(pub static COUNT: u32 = 12; );
thread_local!(static UNUSED_LOCAL: u32 = 0; );
macro_rules! version { () => { 1 }; }
pub fn early() -> u32 { version!() }
macro_rules! version { () => { 2 }; }
pub fn late() -> u32 { version!() }
"#;
    let main = r#"use mine::*;
fn main() {
    print!("{} {} {TEN} {ELEVEN} {} {}{}", u8::zero(), Meters(1) + Meters(2), COUNT.with(|c| *c), early(), late());
}"#;
    let bundle = Project::with_library(main, library).prints("", "0 3 10 11 12 12");
    assert_dropped(&bundle, &["UnusedUnit", "UNUSED_CONSTANT", "UNUSED_LOCAL"]);
}

#[test]
fn a_macro_keeps_only_the_members_of_a_trait_that_are_used() {
    let library = r#"
use std::collections::HashMap;
use std::str::FromStr;
pub trait Kind { const USED: u8; const SPARE: u8; fn called(self) -> u8; fn uncalled(self) -> u8; }
fn helper() -> u8 { HashMap::<u8, u8>::new().len() as u8 }
macro_rules! kinds { ($($t:ty)*) => { $(impl Kind for $t {
    const USED: u8 = 1;
    const SPARE: u8 = 2;
    #[inline]
    fn uncalled(self) -> u8 { helper() + Self::SPARE }
    fn called(self) -> u8 { u8::from_str("3").unwrap() }
})* }; }
kinds!(u8 i8);
macro_rules! floats { ($($t:ty)*) => { $(impl Other for $t {})* }; }
pub trait Other { fn other(&self) -> u8 { 4 } }
impl Other for u8 {}
floats!(f32 f64);"#;
    let main =
        r#"use mine::*; fn main() { print!("{}{}{}", i8::USED, 0u8.called(), 0u8.other()); }"#;
    let bundle = Project::with_library(main, library).prints("", "134");
    assert_dropped(&bundle, &["SPARE", "uncalled", "helper", "HashMap", "floats"]);
}

#[test]
fn a_macro_that_calls_an_item_macro_keeps_only_what_is_used() {
    let library = r#"
pub fn one() -> u32 { 1 }
pub mod unused {
    fn heavy() -> usize { "NEVER_REACHED".len() }
    macro_rules! inner { ($name:ident) => { pub fn $name() -> usize { heavy() } }; }
    macro_rules! outer { ($name:ident) => { inner!($name); }; }
    outer!(nobody_calls_this);
}
pub trait Count { const N: usize; }
pub trait Idle {}
#[macro_export]
macro_rules! value { ($name:ident) => { pub const $name: u32 = 2; }; }
macro_rules! fixed { () => { #[allow(unused)] $crate::value! { TWO } }; }
fixed!();
macro_rules! count { () => {}; ($t:ty $(, $rest:ty)*) => { impl Count for $t { const N: usize = 3; } count!($($rest),*); }; }
count!(u8, u16);
macro_rules! idle { () => {}; ($t:ty $(, $rest:ty)*) => { impl Idle for $t {} idle!($($rest),*); }; }
idle!(u8, u16);"#;
    let main = r#"use mine::*; fn main() { print!("{}{TWO}{}", one(), u16::N); }"#;
    let bundle = Project::with_library(main, library).prints("", "123");
    assert_dropped(&bundle, &["NEVER_REACHED", "Idle"]);
}

#[test]
fn a_variable_passed_to_a_macro_keeps_no_module_or_method_of_its_name() {
    let library = r#"
#[macro_export]
macro_rules! show { ($($value:expr),*) => { $(print!("{}", $value);)* }; }
pub mod tree { pub struct UnusedTree; }
pub struct Set;
impl Set { pub fn size(&self) -> UnusedSize { UnusedSize } }
pub struct UnusedSize;"#;
    let main = "use mine::*; fn main() { let (tree, size, _) = (1, 2, Set); show!(tree, size); }";
    assert_dropped(&Project::with_library(main, library).prints("", "12"), &["Unused"]);
}

#[test]
fn a_prelude_keeps_only_what_is_used_and_its_library_is_still_merged() {
    let library = r#"
pub mod prelude {
    pub use crate::{double, input, parts, show};
    pub use crate::parts::{Fresh, List, UnusedList, double};
}
mod state { thread_local!(pub(crate) static ONE: u32 = 1); }
pub mod parts {
    pub fn double(value: u32) -> u32 { 2 * private_helper(value) }
    use crate::state::ONE;
    fn private_helper(value: u32) -> u32 { value * ONE.with(|one| *one) }
    pub fn unused_reader() {}
    pub struct List;
    impl List { pub fn new() -> Self { List } pub fn len(&self) -> u32 { 1 } }
    pub struct UnusedList;
    impl UnusedList { pub fn new() -> Self { UnusedList } pub fn len(&self) -> u32 { 2 } }
    pub trait Fresh { fn new() -> u8 { 0 } }
    impl Fresh for UnusedList {}
    #[macro_export]
    macro_rules! input { () => { $crate::parts::unused_reader() }; }
    #[macro_export]
    macro_rules! double { ($value:expr) => { $crate::parts::double($value) }; }
    #[macro_export]
    macro_rules! show { ($value:expr) => { print!("{} {}", stringify!($value), $crate::double!($value)) }; }
}"#;
    let main = "use muban::prelude::*;
        fn main() { let input = double!(double(parts::List::new().len())); show!(input); }";
    let project = Project::new(&[
        ("Cargo.toml", &crate::manifest("task", "[dependencies]\nmuban.path = 'muban'")),
        ("src/main.rs", main),
        ("muban/Cargo.toml", &crate::manifest("muban", "")),
        ("muban/src/lib.rs", library),
    ]);
    assert_dropped(&project.prints("", "input 8"), &["Unused", "unused_reader", "Fresh"]);
    let minified = project.bundle("").unwrap().minified().unwrap().text();
    assert_dropped(&minified, &["private_helper"]);
    let plain = crate::plain::plain(&project);
    assert_dropped(&project.runs(&plain, "input 8"), &["mod state"]);
}

#[test]
fn a_macro_that_the_library_shares_by_importing_it_still_works() {
    let library = "
mod helpers { macro_rules! twice { ($value:expr) => { 2 * $value }; } pub(crate) use twice; }
pub mod parts { use crate::helpers::twice; pub fn double(value: u32) -> u32 { twice!(value) } }";
    let project = Project::new(&[
        ("Cargo.toml", &crate::manifest("task", "[dependencies]\nmuban.path = 'muban'")),
        ("src/main.rs", r#"fn main() { print!("{}", muban::parts::double(4)); }"#),
        ("muban/Cargo.toml", &crate::manifest("muban", "")),
        ("muban/src/lib.rs", library),
    ]);
    project.prints("", "8");
    project.runs(&crate::plain::plain(&project), "8");
}
