#include "life/rule/parser.hpp"
#include "life/rule/table/marked_rule.hpp"
#include "life/rule/table/rule_file.hpp"
#include "life/rule/table/rule_tree.hpp"
#include "test/support/refusals.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <numeric>
#include <random>
#include <set>

namespace life {
namespace {

using States = std::vector<unsigned>;

std::string table_text(unsigned states, std::string_view neighbourhood, std::string_view symmetry,
                       std::string_view lines)
{
    return fmt::format("@RULE Mine\n@TABLE\nn_states:{}\nneighborhood:{}\nsymmetries:{}\n{}",
                       states, neighbourhood, symmetry, lines);
}

/// `cells` are the centre and its neighbours, in the order of `offsets`.
unsigned result_for(const Rule& rule, const std::vector<Point>& offsets, const States& cells)
{
    return rule.cells().next_state(
        [&](Point offset) {
            return cells.at(std::ranges::find(offsets, offset) - offsets.begin());
        },
        false);
}

struct TestedSymmetry {
    const char* name;
    /// 0 stands for permute.
    unsigned turns;
    bool reflects;
};

/// For each arrangement, the cell that each input of a transition is matched with.
std::vector<States> arrangements_of(const TestedSymmetry& symmetry, unsigned neighbours)
{
    States order(neighbours + 1);
    std::iota(order.begin(), order.end(), 0);
    std::vector<States> all;
    while (symmetry.turns == 0) {
        all.push_back(order);
        if (!std::next_permutation(order.begin() + 1, order.end())) {
            return all;
        }
    }
    for (unsigned turn = 0; turn < neighbours; turn += neighbours / symmetry.turns) {
        for (const unsigned stride : {1U, symmetry.reflects ? neighbours - 1 : 1U}) {
            for (unsigned input = 0; input < neighbours; ++input) {
                order[input + 1] = (turn + stride * input) % neighbours + 1;
            }
            all.push_back(order);
        }
    }
    return all;
}

/// Three states. Entries 3 to 5 are the variables a, b and c, each of which means one state.
struct RandomTable {
    static inline const std::array<std::set<unsigned>, 3> variables{{{0, 1}, {1, 2}, {0, 1, 2}}};
    std::vector<States> lines;

    RandomTable(std::size_t cells, std::mt19937& random)
    {
        lines.emplace_back(cells + 1, 0);
        for (int count = 0; count < 40; ++count) {
            States& line = lines.emplace_back(cells + 1);
            std::ranges::generate(line, [&] { return random() % 6; });
            line.back() = random() % 2 == 0 ? line.front() : line.back() % 3;
        }
    }

    std::string text() const
    {
        std::string all = "var a={0,1}\nvar b = { 1, 2 }\nvar c={a,2} # a remark\n";
        for (const States& line : lines) {
            for (const unsigned entry : line) {
                all += fmt::format("{},", "012abc"[entry]);
            }
            all.back() = '\n';
        }
        return all;
    }

    unsigned result(const States& cells, const std::vector<States>& arrangements) const
    {
        for (const States& line : lines) {
            for (const States& order : arrangements) {
                std::map<unsigned, unsigned> meaning{{0, 0}, {1, 1}, {2, 2}};
                bool matches = true;
                for (std::size_t input = 0; matches && input < order.size(); ++input) {
                    const unsigned cell = cells[order[input]];
                    matches = meaning.try_emplace(line[input], cell).first->second == cell &&
                              (line[input] < 3 || variables[line[input] - 3].contains(cell));
                }
                if (matches) {
                    return meaning.at(line.back());
                }
            }
        }
        return cells[0];
    }
};

void check_random_tables(const char* neighbourhood, const std::vector<Point>& offsets,
                         std::initializer_list<TestedSymmetry> symmetries)
{
    std::mt19937 random(1);
    for (const TestedSymmetry& symmetry : symmetries) {
        const RandomTable table(offsets.size(), random);
        const Rule rule = read_rule_file(table_text(3, neighbourhood, symmetry.name, table.text()));
        const auto arrangements =
            arrangements_of(symmetry, static_cast<unsigned>(offsets.size() - 1));
        for (std::size_t trial = 0; trial < 3000 / (arrangements.size() + 20) + 8; ++trial) {
            States cells(offsets.size());
            std::ranges::generate(cells, [&] { return random() % 3; });
            BOOST_TEST(result_for(rule, offsets, cells) == table.result(cells, arrangements),
                       neighbourhood << ' ' << symmetry.name << ", trial " << trial);
        }
    }
}

const std::vector<Point> moore_offsets{{0, 0}, {0, -1}, {1, -1}, {1, 0},  {1, 1},
                                       {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};
const std::vector<Point> von_neumann_offsets{{0, 0}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}};

} // namespace

BOOST_AUTO_TEST_SUITE(rule_files)

BOOST_AUTO_TEST_CASE(random_tables_give_what_their_first_matching_line_says)
{
    check_random_tables("Moore", moore_offsets,
                        {{"none", 1, false},
                         {"rotate4", 4, false},
                         {"rotate8", 8, false},
                         {"reflect_horizontal", 1, true},
                         {"rotate4reflect", 4, true},
                         {"rotate8reflect", 8, true}});
    check_random_tables("vonNeumann", von_neumann_offsets,
                        {{"none", 1, false},
                         {"rotate4", 4, false},
                         {"reflect_horizontal", 1, true},
                         {"rotate4reflect", 4, true},
                         {"permute", 0, false}});
    check_random_tables("hexagonal", {{0, 0}, {0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}},
                        {{"none", 1, false},
                         {"rotate2", 2, false},
                         {"rotate3", 3, false},
                         {"rotate6", 6, false},
                         {"rotate6reflect", 6, true},
                         {"permute", 0, false}});
    check_random_tables("oneDimensional", {{0, 0}, {-1, 0}, {1, 0}},
                        {{"none", 1, false}, {"reflect", 0, false}, {"permute", 0, false}});
}

BOOST_AUTO_TEST_CASE(life_as_a_table_is_life)
{
    std::string lines;
    for (const char name : std::string_view("abcdefgh")) {
        lines += fmt::format("var {}={{0,1}}\n", name);
    }
    lines += "0111000001\n1,1,1,a,0,0,0,0,0,1\n1 a b c d e f g h 0\n";
    const Rule rule = read_rule_file(table_text(2, "Moore", "permute", lines));
    BOOST_TEST((*rule.block_table() == *Rule().block_table()));
}

BOOST_AUTO_TEST_CASE(a_table_may_have_256_states)
{
    const Rule rule = read_rule_file(
        table_text(256, "vonNeumann", "rotate4", "var a={254,255}\n0,a,0,0,0,a\n255,0,0,0,0,7"));
    BOOST_TEST(result_for(rule, von_neumann_offsets, {0, 0, 0, 255, 0}) == 255U);
    BOOST_TEST(result_for(rule, von_neumann_offsets, {255, 0, 0, 0, 0}) == 7U);
    BOOST_TEST(result_for(rule, von_neumann_offsets, {0, 254, 255, 0, 0}) == 0U);
}

BOOST_AUTO_TEST_CASE(a_tree_asks_for_north_first_and_the_centre_last)
{
    const Rule rule =
        read_rule_file("@RULE Fall\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=9\n"
                       "1 0 0\n2 0 0\n3 1 1\n4 2 2\n1 1 0\n2 4 4\n3 5 5\n4 6 6\n5 3 7");
    BOOST_TEST(result_for(rule, von_neumann_offsets, {0, 1, 0, 0, 0}) == 1U);
    BOOST_TEST(result_for(rule, von_neumann_offsets, {1, 1, 0, 0, 0}) == 0U);
    BOOST_TEST(result_for(rule, von_neumann_offsets, {0, 0, 1, 1, 1}) == 0U);
}

BOOST_AUTO_TEST_CASE(states_have_the_colours_and_names_that_the_file_gives)
{
    const Rule rule = read_rule_file(table_text(
        4, "Moore", "none", "@COLORS\n0 0 0 200 0 0\n3 1 2 3 blue\n9 1 1 1\n@NAMES\n2 a\x1b[m b"));
    const auto states = rule.cells().state_descriptions();
    BOOST_TEST(!states[0].colour);
    BOOST_TEST(states[2].colour.value() == 0x640000U);
    BOOST_TEST(states[3].colour.value() == 0x010203U);
    BOOST_TEST(says(states[2].name, "[m b"));
    BOOST_TEST(!says(states[2].name, "\x1b"));
}

BOOST_AUTO_TEST_CASE(a_bad_file_names_its_line_and_fault)
{
    const auto table = [](const char* lines) { return table_text(3, "vonNeumann", "none", lines); };
    const std::string tree = "@RULE Mine\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=2\n";
    const std::pair<std::string, const char*> refusals[] = {
        {"@TABLE", "line 1, column 1: a rule file starts with '@RULE'"},
        {"@RULE ../x", "line 1, column 7: a rule's name is never a path"},
        {"@RULE Mine\n@COLORS", "has no @TABLE or @TREE"},
        {"@RULE Mine\n@TABLE\n0,0,0", "line 3, column 1: 'n_states:' is missing"},
        {table_text(257, "Moore", "none", ""), "line 3, column 10: expected a number of states"},
        {table_text(2, "Margolus", "none", ""), "line 4, column 14: the neighborhood 'Margolus'"},
        {table_text(2, "Moore", "rotate6", ""), "line 5, column 12: the Moore symmetry 'rotate6'"},
        {table("0,1,0,0,3,1"), "line 6, column 9: expected a state from 0 to 2, found '3'"},
        {table("\n0,1,x,0,0,1"), "line 7, column 5: 'x' is neither"},
        {table("0,1,0,0,1"), "line 6, column 1: a vonNeumann transition has 6 entries"},
        {table("var a={1,2}\n0,1,0,0,0,a"), "line 7, column 11: the result 'a' must also be"},
        {table("var a={}"), "line 6, column 5: expected a variable"},
        {table("0,0,0,0,0,2"), "line 2, column 1: empty space would turn to state 2"},
        {tree + "1 0 1\n2 0 1", "line 7, column 5: node 1 leads to node 1"},
        {tree + "1 0 1\n3 0 0", "line 7, column 3: node 0 has depth 1"},
        {tree + "1 0 1\n2 0 0", "line 7, column 1: the last node is the root"},
        {tree + "1 0 2", "line 6, column 5: expected a state"},
        {tree + "1 0 1", "line 5, column 11: num_nodes is 2"},
    };
    for (const auto& refusal : refusals) {
        BOOST_TEST(says(refusal_from([&] { read_rule_file(refusal.first); }), refusal.second));
    }
}

BOOST_AUTO_TEST_CASE(a_table_that_expands_hugely_is_refused)
{
    States all(256);
    std::iota(all.begin(), all.end(), 0);
    const std::string lines =
        fmt::format("var a={{{}}}\nvar b={{a}}\nvar c={{a}}\nvar d={{a}}\n1,a,b,c,d,a,b,c,d,a",
                    fmt::join(all, ","));
    BOOST_TEST(says(refusal_from([&] { read_rule_file(table_text(256, "Moore", "none", lines)); }),
                    "line 10, column 1: the table expands"));
}

BOOST_AUTO_TEST_CASE(built_in_rule_files_are_known_by_name_and_name_every_state)
{
    for (const std::string_view name : built_in_rule_file_names()) {
        const Rule rule = parse_rule(name);
        BOOST_TEST(rule.name() == name);
        BOOST_TEST(std::ranges::count(rule.cells().state_descriptions(), "",
                                      &StateDescription::name) == 0);
        BOOST_TEST(std::ssize(rule.cells().state_descriptions()) == rule.states());
    }
    BOOST_TEST(parse_rule("langton's ant:K8*,6").name() == "Langtons-Ant:K8*,6");
}

BOOST_AUTO_TEST_CASE(history_and_super_keep_their_suffix)
{
    BOOST_TEST(parse_rule("23/3history:T9,9").name() == "LifeHistory:T9,9");
    BOOST_TEST(parse_rule("HighLife Super").name() == "B36/S23Super");
    BOOST_TEST(plain_rule(parse_rule("B2/S34HHistory:P8,8")).name() == "B2/S34H:P8,8");
    BOOST_TEST((parse_rule("LifeHistory") != parse_rule("LifeSuper")));
    BOOST_TEST(parse_rule("B03/S23History").name() == "B03/S23");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
