#include "life/tui/panels/picker.hpp"

#include <boost/test/unit_test.hpp>

namespace life {
namespace {

/// Has one pattern on two shelves, and a third shelf that arrives when it is told to.
class SlowShelves final : public Picker {
public:
    SlowShelves() : Picker("")
    {
        refresh();
        fetch([this](const Budget&) {
            arrival_.get_future().wait_for(std::chrono::seconds(20));
            return [this] { rows_.insert(rows_.end(), {{"Golly's"}, {"late", "late.rle"}}); };
        });
    }

    void let_rows_arrive()
    {
        arrival_.set_value();
        while (next_change()) {
            press(key::f1, {});
        }
    }
    using Picker::choice_count;
    std::string chosen;

private:
    std::vector<Hint> hints() const override { return {}; }
    std::string title() const override { return ""; }
    std::string no_rows_text() const override { return ""; }
    std::vector<PickerRow> rows_for(const std::string& /*typed*/) override { return rows_; }
    Response choose(const PickerRow* row, Key /*pressed*/) override
    {
        chosen = row->title;
        return {};
    }

    std::promise<void> arrival_;
    std::vector<PickerRow> rows_{
        {"Start here"}, {"first copy", "glider"}, {"Spaceships"}, {"second copy", "glider"}};
};

} // namespace

BOOST_AUTO_TEST_CASE(a_picker_s_choice_stays_put_when_rows_arrive_late)
{
    SlowShelves picker;
    picker.press(key::down, {});
    picker.let_rows_arrive();
    BOOST_TEST(picker.choice_count() == 3U);
    picker.press(key::enter, {});
    BOOST_TEST(picker.chosen == "second copy");
}

} // namespace life
