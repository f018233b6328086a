! Counts the solutions, then has them written into an array, one solution a column.
!
!   gfortran list.f90 $(pkg-config --libs nqueens) -o list && ./list 6 bitmask
program list
  use, intrinsic :: iso_c_binding
  use, intrinsic :: iso_fortran_env, only: error_unit
  implicit none

  ! The struct begins with its size, so a binding may stop after the last field that it needs.
  type, bind(c) :: nq_options
    integer(c_int32_t) :: size = 0, threads = 0
    type(c_ptr) :: solver = c_null_ptr
  end type

  interface
    integer(c_int32_t) function nq_context_new(context, error) bind(c)
      import
      type(c_ptr), intent(out) :: context
      character(kind=c_char) :: error(512)
    end function
    integer(c_int32_t) function nq_problem_new(context, n, problem, error) bind(c)
      import
      type(c_ptr), value :: context
      integer(c_int32_t), value :: n
      type(c_ptr), intent(out) :: problem
      character(kind=c_char) :: error(512)
    end function
    integer(c_int32_t) function nq_count(problem, options, total, error) bind(c)
      import
      type(c_ptr), value :: problem, options
      integer(c_int64_t), intent(out) :: total(2)
      character(kind=c_char) :: error(512)
    end function
    integer(c_int32_t) function nq_fill(problem, options, columns, capacity, written, error) bind(c)
      import
      type(c_ptr), value :: problem
      type(nq_options), intent(in) :: options
      integer(c_int32_t), intent(out) :: columns(*)
      integer(c_size_t), value :: capacity
      integer(c_size_t), intent(out) :: written
      character(kind=c_char) :: error(512)
    end function
    subroutine nq_problem_free(problem) bind(c)
      import
      type(c_ptr), value :: problem
    end subroutine
    subroutine nq_context_free(context) bind(c)
      import
      type(c_ptr), value :: context
    end subroutine
  end interface

  character(len=16) :: size_text = "6"
  character(len=64, kind=c_char), target :: solver = "auto"
  character(len=512, kind=c_char) :: error
  type(nq_options) :: options
  type(c_ptr) :: context, problem
  integer(c_int32_t) :: n
  integer(c_int32_t), allocatable :: solutions(:, :)
  integer(c_int64_t) :: total(2)  ! the low half, then the high half
  integer(c_size_t) :: written, i

  if (command_argument_count() > 0) call get_command_argument(1, size_text)
  if (command_argument_count() > 1) call get_command_argument(2, solver(:63))
  read (size_text, *) n
  solver = trim(solver)//c_null_char
  options = nq_options(size=c_sizeof(options), solver=c_loc(solver))

  call require(nq_context_new(context, error))
  call require(nq_problem_new(context, n, problem, error))
  call require(nq_count(problem, c_null_ptr, total, error))
  allocate (solutions(n, total(1)))
  call require(nq_fill(problem, options, solutions, size(solutions, 2, c_size_t), written, error))
  do i = 1, written
    print "(*(i0, :, 1x))", solutions(:, i)
  end do
  call nq_problem_free(problem)
  call nq_context_free(context)

contains

  subroutine require(status)
    integer(c_int32_t), intent(in) :: status
    if (status >= 0) return
    write (error_unit, "(a)") error(:index(error, c_null_char) - 1)
    stop 1, quiet=.true.
  end subroutine

end program
