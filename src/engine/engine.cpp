#include "life/engine/engine.hpp"

#include "life/core/error.hpp"
#include "life/core/text.hpp"
#include "life/engine/engine_types.hpp"

#include <fmt/format.h>

namespace life {
namespace {

constexpr std::array all_engines{&tile_engine_type, &table_engine_type, &hash_engine_type,
                                 &range_engine_type};

/// The name "tile" selects whichever of these can run the rule.
constexpr std::array flat_engines{&tile_engine_type, &table_engine_type, &range_engine_type};

/// Null for the automatic choice.
const EngineType* engine_named(std::string_view text)
{
    const std::string name = lower_case(text);
    for (const EngineType* type : all_engines) {
        if (type->name == name) {
            return type;
        }
    }
    if (name != automatic_engine) {
        throw Error(
            fmt::format("expected {}, found '{}'", alternatives_text(engine_names()), text));
    }
    return nullptr;
}

} // namespace

std::vector<std::string> engine_names()
{
    std::vector names{std::string(automatic_engine)};
    for (const EngineType* type : all_engines) {
        names.emplace_back(type->name);
    }
    return names;
}

std::string_view parse_engine_name(std::string_view text)
{
    const EngineType* type = engine_named(text);
    return type != nullptr ? type->name : automatic_engine;
}

std::vector<const EngineType*> engines_for(const World& world, EngineTable table)
{
    std::vector able(table.begin(), table.end());
    std::erase_if(able, [&](const EngineType* type) { return type->obstacle(world).has_value(); });
    if (able.empty()) {
        throw Error(fmt::format("no engine can run the rule {}", world.rule.name()));
    }
    return able;
}

const EngineType& first_engine_for(const World& world, const EngineOptions& options)
{
    const EngineType* named = engine_named(options.name);
    if (named == &tile_engine_type) {
        return *engines_for(world, flat_engines).front();
    }
    return named != nullptr ? *named : *engines_for(world, all_engines).front();
}

void check_can_run(const EngineType& type, const World& world)
{
    if (const auto obstacle = type.obstacle(world)) {
        throw Error(fmt::format("the {} engine cannot run {}; use the {} engine", type.name,
                                *obstacle, engines_for(world, all_engines).front()->name));
    }
}

std::unique_ptr<Engine> make_engine(const EngineOptions& options)
{
    const EngineType* named = engine_named(options.name);
    if (named == &tile_engine_type) {
        return make_auto_engine(options, flat_engines);
    }
    return named != nullptr ? named->make(options) : make_auto_engine(options, all_engines);
}

World advanced(const World& world, const Count& ticks, const EngineOptions& options,
               const Budget& budget)
{
    const auto engine = make_engine(options);
    engine->load(world);
    engine->advance(ticks, budget);
    if (engine->generation() != world.generation + ticks) {
        throw Cancelled();
    }
    return engine->snapshot();
}

} // namespace life
