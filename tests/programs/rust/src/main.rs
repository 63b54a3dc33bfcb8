use std::os::raw::{c_char, c_long};

extern "C" {
    fn triple(number: *const c_char) -> c_long;
}

fn answer() -> c_long {
    unsafe { triple(b"14\0".as_ptr().cast()) }
}

fn main() {
    assert!(std::panic::catch_unwind(|| panic!("to be caught")).is_err());
    println!("ok {}", answer());
}

#[test]
fn calls_c() {
    assert_eq!(answer(), 42);
}
