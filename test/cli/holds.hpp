#pragma once

#include <boost/test/unit_test.hpp>

namespace life {

inline boost::test_tools::assertion_result holds(const std::string& text, std::string_view part)
{
    boost::test_tools::assertion_result result(text.find(part) != std::string::npos);
    result.message() << "\n" << text.substr(0, 2000);
    return result;
}

} // namespace life
