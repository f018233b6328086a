// Boost.Test writes the main function of library_tests.
#define BOOST_TEST_MODULE library
#include <boost/test/unit_test.hpp>
