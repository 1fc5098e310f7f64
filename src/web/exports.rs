//! The functions that script/engine.js calls. A message and its reply are JSON, in one buffer.

#![allow(unsafe_code, reason = "`no_mangle` counts as unsafe, and nothing else here is")]

use std::cell::RefCell;

#[cfg(homework_engine)]
use super::homework::session::{self as host, Session as Host};
#[cfg(not(homework_engine))]
use super::host::{self, Host};

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static HOST: RefCell<Option<Host>> = const { RefCell::new(None) };
}

/// Where the buffer is, once it has this length.
#[unsafe(no_mangle)]
extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the message in the buffer with the reply, and returns its length.
#[unsafe(no_mangle)]
extern "C" fn reply() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = HOST.with_borrow_mut(|open| host::reply(open, buffer)).into_bytes();
        buffer.len()
    })
}
