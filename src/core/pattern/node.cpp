#include "life/core/pattern/node.hpp"

#include "life/core/work_scope.hpp"

#include <bit>

namespace life {
namespace {

// The hash is the sum of 2^x * row_base^y over the live cells, modulo a prime. The base for x is 2,
// so the sum over one row of a bitmap is just that row read as a number. The prime is small enough
// that 64 rows times their factors add up within a Wide.
constexpr std::uint64_t hash_prime = 101'234'567'890'123'471;
constexpr std::uint64_t row_base = 61'803'398'874'989'485;

constexpr std::uint64_t times(std::uint64_t a, std::uint64_t b)
{
    return static_cast<std::uint64_t>(Wide{a} * b % hash_prime);
}

using Powers = std::array<std::uint64_t, 64>;

/// Entry k is base^(2^k).
constexpr Powers repeated_squares(std::uint64_t base)
{
    Powers powers{base};
    for (std::size_t k = 1; k < powers.size(); ++k) {
        powers[k] = times(powers[k - 1], powers[k - 1]);
    }
    return powers;
}

constexpr Powers east_factors = repeated_squares(2);
constexpr Powers south_factors = repeated_squares(row_base);
constexpr Powers row_factors = [] {
    Powers powers{1};
    for (std::size_t y = 1; y < powers.size(); ++y) {
        powers[y] = times(powers[y - 1], row_base);
    }
    return powers;
}();

std::uint64_t shifted_hash(std::uint64_t hash, const Powers& factors, Wide distance)
{
    // By Fermat's little theorem, exponents count modulo hash_prime - 1. That also turns a negative
    // distance into a positive one.
    constexpr Wide period = hash_prime - 1;
    auto bits = static_cast<std::uint64_t>((distance % period + period) % period);
    for (; bits != 0; bits &= bits - 1) {
        hash = times(hash, factors[std::countr_zero(bits)]);
    }
    return hash;
}

} // namespace

BranchNode::~BranchNode()
{
    constexpr int smallest_slow_level = leaf_level + 8;
    if (level >= smallest_slow_level) {
        free_later_if_cancelled(children);
    }
}

NodePtr make_leaf(const Bitmap& rows)
{
    WorkScope::check();
    std::uint64_t columns = 0;
    for (const std::uint64_t row : rows) {
        columns |= row;
    }
    if (columns == 0) {
        return nullptr;
    }
    std::uint64_t top = 0;
    std::uint64_t bottom = leaf_size - 1;
    while (rows[top] == 0) {
        ++top;
    }
    while (rows[bottom] == 0) {
        --bottom;
    }
    std::uint64_t population = 0;
    Wide sum = 0;
    for (std::uint64_t y = top; y <= bottom; ++y) {
        population += std::popcount(rows[y]);
        sum += Wide{rows[y]} * row_factors[y];
    }
    const Node::Extent extent{static_cast<std::uint64_t>(std::countr_zero(columns)), top,
                              std::bit_width(columns) - 1U, bottom};
    return std::make_shared<const LeafNode>(LeafNode{
        {leaf_level, extent, population, static_cast<std::uint64_t>(sum % hash_prime)}, rows});
}

NodePtr make_branch(int level, Quarters quarters)
{
    WorkScope::check();
    Node node{.level = level, .extent = {UINT64_MAX, UINT64_MAX, 0, 0}};
    const std::uint64_t half = std::uint64_t{1} << (level - 1);
    std::array<Wide, 2> half_hashes{};
    for (std::size_t i = 0; i < quarters.size(); ++i) {
        if (const Node* quarter = quarters[i].get()) {
            const std::uint64_t x = (i & 1) * half;
            const std::uint64_t y = (i >> 1) * half;
            node.extent = {std::min(node.extent.left, x + quarter->extent.left),
                           std::min(node.extent.top, y + quarter->extent.top),
                           std::max(node.extent.right, x + quarter->extent.right),
                           std::max(node.extent.bottom, y + quarter->extent.bottom)};
            node.population += quarter->population;
            half_hashes[i >> 1] += Wide{quarter->hash} * (x == 0 ? 1 : east_factors[level - 1]);
        }
    }
    if (node.population.is_zero()) {
        return nullptr;
    }
    node.hash = static_cast<std::uint64_t>(
        (half_hashes[0] + half_hashes[1] % hash_prime * south_factors[level - 1]) % hash_prime);
    return std::make_shared<const BranchNode>(std::move(node), std::move(quarters));
}

std::uint64_t placed_hash(const Node& node, WidePoint corner)
{
    return shifted_hash(shifted_hash(node.hash, east_factors, corner.x), south_factors, corner.y);
}

} // namespace life
