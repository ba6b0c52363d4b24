program caller
  use iso_c_binding
  implicit none
  interface
    integer(c_int) function sum_of_squares(count) bind(c)
      import
      integer(c_int), value :: count
    end function
  end interface
  if (sum_of_squares(100) /= 328350) error stop
end program
