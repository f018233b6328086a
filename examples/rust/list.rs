// Lists the solutions through a callback, or with "count" as a third argument, counts them.
//
//   rustc --edition 2021 list.rs $(pkg-config --libs-only-L nqueens) && ./list 6 bitmask
use std::ffi::{CStr, CString};
use std::os::raw::{c_char, c_void};
use std::process::ExitCode;
use std::ptr::null_mut;

// The struct begins with its size, so a binding may stop after the last field that it needs.
#[repr(C)]
struct Options {
    size: u32,
    threads: u32,
    solver: *const c_char,
}

// Not a u128, whose alignment differs.
#[repr(C)]
struct U128 {
    low: u64,
    high: u64,
}

type Handle = *mut c_void;
type Error = [c_char; 512];
type SolutionFn = unsafe extern "C" fn(user: *mut c_void, columns: *const u32, n: u32) -> i32;

#[link(name = "nqueens")]
extern "C" {
    fn nq_context_new(context: &mut Handle, error: &mut Error) -> i32;
    fn nq_context_free(context: Handle);
    fn nq_problem_new(context: Handle, n: u32, problem: &mut Handle, error: &mut Error) -> i32;
    fn nq_problem_free(problem: Handle);
    fn nq_each(problem: Handle, options: &Options, visit: SolutionFn, user: *mut c_void, error: &mut Error) -> i32;
    fn nq_count(problem: Handle, options: &Options, total: &mut U128, error: &mut Error) -> i32;
}

unsafe extern "C" fn print(_user: *mut c_void, columns: *const u32, n: u32) -> i32 {
    let words: Vec<String> = std::slice::from_raw_parts(columns, n as usize).iter().map(u32::to_string).collect();
    println!("{}", words.join(" "));
    0 // nonzero stops the search
}

unsafe fn print_count(problem: Handle, options: &Options, error: &mut Error) -> i32 {
    let mut total = U128 { low: 0, high: 0 };
    let status = nq_count(problem, options, &mut total, error);
    if status == 0 {
        println!("{}", u128::from(total.high) << 64 | u128::from(total.low));
    }
    status
}

fn main() -> ExitCode {
    let mut args = std::env::args().skip(1);
    let n = args.next().map_or(6, |text| text.parse().expect("N must be a number"));
    let solver = CString::new(args.next().unwrap_or("auto".into())).unwrap();
    let counts = args.next().as_deref() == Some("count");
    let options = Options { size: std::mem::size_of::<Options>() as u32, threads: 0, solver: solver.as_ptr() };

    let (mut context, mut problem, mut error) = (null_mut(), null_mut(), [0; 512]);
    // SAFETY: every pointer outlives its call, and a handle that was never made is null, which may be freed.
    unsafe {
        let done = nq_context_new(&mut context, &mut error) == 0
            && nq_problem_new(context, n, &mut problem, &mut error) == 0
            && match counts {
                true => print_count(problem, &options, &mut error) == 0,
                false => nq_each(problem, &options, print, null_mut(), &mut error) == 0,
            };
        nq_problem_free(problem);
        nq_context_free(context);
        if !done {
            eprintln!("{}", CStr::from_ptr(error.as_ptr()).to_string_lossy());
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
