#define BOOST_TEST_MODULE life
#include <boost/test/unit_test.hpp>
