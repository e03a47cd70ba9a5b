#include "life/engine/hash/universe.hpp"

#include "life/core/work_scope.hpp"
#include "life/engine/tree_rules.hpp"

namespace life::hashlife {

namespace {

struct StoreFull : std::exception {};

std::unique_ptr<LeafKernel> leaf_kernel_for(const Rule& rule, Target target,
                                            std::size_t memory_limit)
{
    return has_bit_cells(rule)
               ? make_bit_leaf_kernel(life_like_form(rule).value(), target, memory_limit)
               : make_byte_leaf_kernel(*rule.cells().tree(), target);
}

} // namespace

Universe::Universe(const Rule& rule, Target target, std::size_t memory_limit, unsigned threads)
    : store_(has_bit_cells(rule) ? LeafType::bits : LeafType::bytes, memory_limit),
      solver_threads_(threads,
                      [this](int thread, const SharedSquares& job) { solvers_[thread].help(job); }),
      kernel_(leaf_kernel_for(rule, target, memory_limit)),
      translator_(store_, plane_count(rule.states()))
{
    add_solver();
}

bool Universe::load(const Cells& cells)
{
    tree_ = {};
    saved_root_ = nothing;
    past_.reset();
    drop_work();
    const std::optional<Tree> tree = translator_.tree_of(cells);
    tree_ = tree.value_or(Tree{});
    store_.set_needed(store_.bytes());
    return tree.has_value();
}

StepResult Universe::step(StepPlan plan, bool odd, const Budget& budget)
{
    try {
        solver_threads_.reset();
        caller_control_ = WorkScope::control();
        make_room(budget);
        if (plan.back == 0) {
            past_ = {tree_, 0};
        } else if (!past_) {
            // Making room took a collection, so the step must be planned again.
            return StepResult::interrupted;
        }
        // The result is the centre, so pad until cells at the speed of light cannot leave it.
        Tree wide = padded(store_, padded(store_, past_->tree));
        while (Wide{1} << (wide.level - 3) < plan.length) {
            wide = padded(store_, wide);
        }
        const Id centre = solvers_[0].centre_after(wide.root, wide.level, plan.length, odd, budget);
        drop_work();
        const Tree next = unpadded(store_, {centre, wide.level - 1, wide.centre});
        if (!within_range(store_, next)) {
            past_.reset();
            return StepResult::out_of_range;
        }
        tree_ = next;
        if (past_) {
            past_->age = plan.length;
        }
        return StepResult::done;
    } catch (const Cancelled&) {
        // If the WorkScope threw, and not this step's budget, the caller's whole work must end.
        if (compacting_ || !budget.spent()) {
            throw;
        }
        return StepResult::interrupted;
    } catch (const StoreFull&) {
        drop_work();
        past_.reset();
        return StepResult::out_of_memory;
    }
}

void Universe::add_solver()
{
    solvers_.emplace_back(store_, *kernel_, solver_threads_, static_cast<int>(solvers_.size()),
                          [this](const Budget& budget) { make_room(budget); });
}

void Universe::start_helpers()
{
    // Each thread's headroom takes about an eighth of this.
    constexpr std::size_t memory_for_each = std::size_t{1} << 20;
    const unsigned threads = solver_threads_.start_helpers(
        std::max<std::size_t>(2, store_.memory_limit() / memory_for_each));
    store_.set_threads(threads);
    while (solvers_.size() < threads) {
        add_solver();
    }
}

void Universe::make_room(const Budget& budget)
{
    // By this size the pattern has taken far longer than it takes to start a thread.
    constexpr std::size_t worth_a_helper = 8192;
    if (store_.branches().size() >= worth_a_helper && std::exchange(may_start_helpers_, false)) {
        start_helpers();
    }
    if (!store_.make_room(budget) && !collect(budget)) {
        throw StoreFull();
    }
}

void Universe::drop_work()
{
    for (Solver& solver : solvers_) {
        solver.drop_work();
    }
}

bool Universe::collect(const Budget& budget)
{
    Collector collector(store_, budget);
    keep_needed(collector);
    if (!collector.leaves_room()) {
        return false;
    }
    const std::size_t limit = store_.usable_limit();
    collector.keep_used(limit);
    {
        // This may be a helper thread, so give it a scope that is cancelled with the caller's.
        const WorkScope scope(caller_control_, WorkScope::long_grace);
        compacting_ = true;
        compact(collector);
        compacting_ = false;
    }
    if (store_.bytes() <= limit && store_.make_room(budget)) {
        return true;
    }
    store_.trim();
    return store_.make_room(budget);
}

void Universe::forget_results()
{
    drop_work();
    const Budget unlimited;
    Collector collector(store_, unlimited);
    keep_needed(collector);
    compact(collector);
    store_.trim();
}

void Universe::keep_needed(Collector& collector)
{
    collector.keep(tree_.root);
    collector.keep(saved_root_);
    for (const Solver& solver : solvers_) {
        solver.keep_work(collector);
    }
    store_.set_needed(2 * collector.kept_bytes());
}

void Universe::compact(Collector& collector)
{
    past_.reset();
    collector.compact();
    tree_.root = collector.moved(tree_.root);
    saved_root_ = collector.moved(saved_root_);
    for (Solver& solver : solvers_) {
        solver.relocate(collector);
    }
    translator_.relocate(collector);
}

} // namespace life::hashlife
