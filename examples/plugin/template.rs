// A solver in Rust. The declarations follow nqueens/plugin.h, as far as this solver needs them.
//
//   rustc --edition 2021 -O --crate-type cdylib -C panic=abort template.rs -o template.so
use std::os::raw::{c_char, c_void};

const NQ_OK: i32 = 0;
const NQ_STOPPED: i32 = 2;
const NQ_PLUGIN_ABI: u32 = 1;
const NQ_MASK_N: u32 = 64;

#[repr(C)]
pub struct Job {
    size: u32,
    n: u32,
    allowed: *const u64,
    queens: *const c_void,
    queen_count: usize,
    blocked: *const c_void,
    blocked_count: usize,
    seed: u64,
    memory: u64,
    simd: u32,
    reserved: u32,
    memo: *mut *mut c_void,
    emit: unsafe extern "C" fn(job: *const Job, columns: *const u32, count: usize) -> i32,
    poll: unsafe extern "C" fn(job: *const Job) -> i32,
}

// The struct begins with its size, so it may end after `each`.
#[repr(C)]
pub struct Solver {
    size: u32,
    abi: u32,
    name: *const c_char,
    summary: *const c_char,
    max_n: u32,
    traces: u32,
    each: unsafe extern "C" fn(job: *const Job) -> i32,
}

// SAFETY: its pointers are to constant text.
unsafe impl Sync for Solver {}

/// The host has said stop.
struct Stop;

fn stop_if_told(answer: i32) -> Result<(), Stop> {
    match answer {
        0 => Ok(()),
        _ => Err(Stop),
    }
}

fn is_attacked(columns: &[u32], column: u32) -> bool {
    columns.iter().rev().zip(1..).any(|(&other, distance)| other == column || other.abs_diff(column) == distance)
}

/// Fills the rows below `columns` in every way.
///
/// # Safety
/// `job` is the host's, during its call, and stays a pointer, since the host's struct is longer than `Job`.
unsafe fn fill(job: *const Job, allowed: &[u64], columns: &mut Vec<u32>) -> Result<(), Stop> {
    if columns.len() == allowed.len() {
        return stop_if_told(((*job).emit)(job, columns.as_ptr(), 1));
    }
    stop_if_told(((*job).poll)(job))?;
    for column in 0..(*job).n {
        if allowed[columns.len()] >> column & 1 != 0 && !is_attacked(columns, column) {
            columns.push(column);
            fill(job, allowed, columns)?;
            columns.pop();
        }
    }
    Ok(())
}

unsafe extern "C" fn each(job: *const Job) -> i32 {
    let allowed = std::slice::from_raw_parts((*job).allowed, (*job).n as usize);
    fill(job, allowed, &mut Vec::new()).map_or(NQ_STOPPED, |()| NQ_OK)
}

static SOLVER: Solver = Solver {
    size: std::mem::size_of::<Solver>() as u32,
    abi: NQ_PLUGIN_ABI,
    name: "template\0".as_ptr().cast(),
    summary: "backtracking in Rust\0".as_ptr().cast(),
    max_n: NQ_MASK_N,
    traces: 0,
    each,
};

#[no_mangle]
pub extern "C" fn nq_plugin_v1(index: u32) -> Option<&'static Solver> {
    (index == 0).then_some(&SOLVER)
}
