#include "life/render/movie.hpp"

#include "life/core/error.hpp"
#include "life/format/library/library.hpp"
#include "life/render/palette.hpp"
#include "test/support/boards.hpp"
#include "test/support/reference.hpp"

#include <boost/test/unit_test.hpp>
#include <gif_lib.h>
#include <png.h>

#include <algorithm>
#include <cstring>

namespace life {
namespace {

using PackedColour = std::uint32_t;

PackedColour packed_colour(unsigned red, unsigned green, unsigned blue)
{
    return red << 16 | green << 8 | blue;
}

PackedColour packed_shade(Shade shade, const Theme& theme = themes().front())
{
    const Rgb colour = to_rgb(Palette(theme, theme.decay, 3).colour(shade));
    return packed_colour(colour.red, colour.green, colour.blue);
}

/// A frame as a viewer shows it.
struct SeenFrame {
    int width = 0;
    int height = 0;
    std::vector<PackedColour> pixels;

    PackedColour at(int x, int y) const { return pixels.at(y * width + x); }
    bool shows(Shade shade) const { return std::ranges::count(pixels, packed_shade(shade)) > 0; }
    friend bool operator==(const SeenFrame&, const SeenFrame&) = default;

    /// The live cells, in a picture that is large enough for the biggest squares.
    Pattern cells() const
    {
        constexpr int side = 20;
        Pattern found;
        for (int y = side / 2; y < height; y += side) {
            for (int x = side / 2; x < width; x += side) {
                const PackedColour colour = at(x, y);
                if (colour != packed_shade(Shade::dead) &&
                    colour != packed_shade(Shade::just_died)) {
                    found = found.with_cell({x / side, y / side});
                }
            }
        }
        return found;
    }
};

SeenFrame decoded_png(const Movie& movie)
{
    png_image png{.version = PNG_IMAGE_VERSION};
    BOOST_TEST_REQUIRE(
        png_image_begin_read_from_memory(&png, movie.bytes.data(), movie.bytes.size()));
    png.format = PNG_FORMAT_RGB;
    std::vector<png_byte> bytes(PNG_IMAGE_SIZE(png));
    BOOST_TEST_REQUIRE(png_image_finish_read(&png, nullptr, bytes.data(), 0, nullptr));
    SeenFrame frame{static_cast<int>(png.width), static_cast<int>(png.height)};
    for (std::size_t i = 0; i < bytes.size(); i += 3) {
        frame.pixels.push_back(packed_colour(bytes[i], bytes[i + 1], bytes[i + 2]));
    }
    BOOST_TEST(frame.width == movie.width);
    BOOST_TEST(frame.height == movie.height);
    return frame;
}

int take_gif_bytes(GifFileType* file, GifByteType* bytes, int wanted)
{
    auto& rest = *static_cast<std::string_view*>(file->UserData);
    const std::size_t count = std::min<std::size_t>(wanted, rest.size());
    std::memcpy(bytes, rest.data(), count);
    rest.remove_prefix(count);
    return static_cast<int>(count);
}

std::vector<SeenFrame> decoded_gif(const Movie& movie)
{
    std::string_view rest = movie.bytes;
    const std::shared_ptr<GifFileType> gif(DGifOpen(&rest, take_gif_bytes, nullptr),
                                           [](GifFileType* file) { DGifCloseFile(file, nullptr); });
    BOOST_TEST_REQUIRE((gif && DGifSlurp(gif.get()) == GIF_OK));
    SeenFrame shown{gif->SWidth, gif->SHeight};
    shown.pixels.resize(static_cast<std::size_t>(shown.width) * shown.height);
    std::vector<SeenFrame> frames;
    for (int index = 0; index < gif->ImageCount; ++index) {
        GraphicsControlBlock control{};
        DGifSavedExtensionToGCB(gif.get(), index, &control);
        const GifImageDesc& area = gif->SavedImages[index].ImageDesc;
        const GifByteType* pixels = gif->SavedImages[index].RasterBits;
        for (int i = 0; i < area.Width * area.Height; ++i) {
            if (pixels[i] != control.TransparentColor) {
                const GifColorType colour = gif->SColorMap->Colors[pixels[i]];
                shown.pixels[(area.Top + i / area.Width) * shown.width + area.Left +
                             i % area.Width] = packed_colour(colour.Red, colour.Green, colour.Blue);
            }
        }
        frames.push_back(shown);
    }
    BOOST_TEST(frames.size() == movie.frames);
    BOOST_TEST(shown.width == movie.width);
    BOOST_TEST(shown.height == movie.height);
    return frames;
}

Movie gif_of(const World& world, std::optional<unsigned> frames = std::nullopt)
{
    return render_movie(world, "a.gif", {.frames = frames, .engine = {.threads = 1}});
}

World named_world(const std::string& name) { return open_pattern(name).world; }

/// The loop is a whole period, and a longer film goes on with the loop's first frame.
void check_seamless(const World& world, unsigned period)
{
    const Movie loop = gif_of(world);
    BOOST_TEST(loop.frames == period);
    BOOST_TEST(loop.loops_seamlessly);
    const Movie longer = gif_of(world, period + 1);
    BOOST_TEST(longer.loops_seamlessly == (period == 1));
    BOOST_TEST((decoded_gif(longer).back() == decoded_gif(loop).front()));
}

std::string movie_refusal(std::string_view path, const MovieOptions& options)
{
    try {
        render_movie(named_world("acorn"), path, options);
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

} // namespace

BOOST_AUTO_TEST_SUITE(movie)

BOOST_AUTO_TEST_CASE(picture_names_end_in_png_or_gif)
{
    BOOST_TEST(is_picture_name("a.png"));
    BOOST_TEST(is_picture_name("folder/A.GiF"));
    BOOST_TEST(!is_picture_name("a.png.rle"));
    BOOST_TEST(!is_picture_name("gif"));
}

BOOST_AUTO_TEST_CASE(a_png_shows_the_cells_as_separate_squares_wherever_they_are)
{
    const Pattern loafer = named_world("loafer").cells.live();
    for (const Point corner : {Point{-3, 5}, Point{max_coord - 20, min_coord + 20}}) {
        const SeenFrame frame =
            decoded_png(render_movie(world_of(loafer.moved_to(corner)), "a.png", {}));
        BOOST_TEST(frame.cells() == loafer.moved_to({2, 2}));
        BOOST_TEST(frame.at(79, 50) == packed_shade(Shade::young));
        BOOST_TEST(frame.at(80, 50) == frame.at(0, 0));
    }
}

BOOST_AUTO_TEST_CASE(pictures_are_in_the_themes_colours)
{
    for (const Theme& theme : themes()) {
        const SeenFrame frame =
            decoded_png(render_movie(named_world("block"), "a.png", {.theme = &theme}));
        BOOST_TEST(frame.at(10, 10) == packed_shade(Shade::dead, theme));
        BOOST_TEST(frame.at(50, 50) == packed_shade(Shade::young, theme));
    }
}

BOOST_AUTO_TEST_CASE(an_empty_world_is_one_blank_frame)
{
    BOOST_TEST(decoded_png(render_movie({}, "a.png", {})).cells().empty());
    const auto frames = decoded_gif(gif_of({}));
    BOOST_TEST_REQUIRE(frames.size() == 1U);
    BOOST_TEST(frames[0].cells().empty());
}

BOOST_AUTO_TEST_CASE(a_bounded_board_shows_whole)
{
    const World world = world_of(pattern_from({"OO"}, {-15, 4}), "B3/S23:P30,10");
    const SeenFrame frame = decoded_png(render_movie(world, "a.png", {}));
    BOOST_TEST(frame.width == 30 * 20 + 1);
    BOOST_TEST(frame.height == 10 * 20 + 1);
    BOOST_TEST(frame.cells() == pattern_from({"OO"}, {0, 9}));
}

BOOST_AUTO_TEST_CASE(a_huge_pattern_is_zoomed_out)
{
    const Pattern slab = Pattern::filled(Rect::centred(1 << 24, 1 << 20));
    const SeenFrame frame = decoded_png(render_movie(world_of(slab), "a.png", {}));
    BOOST_TEST((frame.width > 800 && frame.width <= 1600));
    BOOST_TEST(frame.at(frame.width / 2, frame.height / 2) == packed_shade(Shade::dense));
    BOOST_TEST(frame.at(0, 0) == packed_shade(Shade::dead));

    const Pattern ends = Pattern{}.with_cell({min_coord, 0}).with_cell({max_coord, 0});
    const SeenFrame widest = decoded_png(render_movie(world_of(ends), "a.png", {}));
    BOOST_TEST(std::ranges::count(widest.pixels, packed_shade(Shade::medium)) == 2);
}

BOOST_AUTO_TEST_CASE(each_frame_is_the_next_generation_and_none_is_cut_off)
{
    const World world = named_world("r-pentomino");
    const Movie film = gif_of(world, 12);
    BOOST_TEST(!film.loops_seamlessly);
    BOOST_TEST(film.bytes.find("NETSCAPE2.0") != std::string::npos);
    const auto frames = decoded_gif(film);
    const WidePoint offset =
        widen(frames[0].cells().bounds()->top_left() - world.bounds()->top_left());
    const auto engine = make_engine();
    engine->load(world);
    for (const SeenFrame& frame : frames) {
        BOOST_TEST(frame.cells() == engine->snapshot().cells.live().translated(offset));
        engine->advance(1, {});
    }
}

BOOST_AUTO_TEST_CASE(oscillators_and_spaceships_loop_seamlessly)
{
    const std::pair<const char*, unsigned> periods[] = {
        {"block", 1},  {"beacon", 2},    {"pentadecathlon", 15},  {"glider", 4},
        {"loafer", 7}, {"sir-robin", 6}, {"brians-brain-ship", 1}};
    for (const auto& [name, period] : periods) {
        BOOST_TEST_INFO_SCOPE(name);
        check_seamless(named_world(name), period);
    }
}

BOOST_AUTO_TEST_CASE(a_loop_starts_in_the_patterns_own_phase_with_its_colours_settled)
{
    const World beacon = named_world("beacon");
    const SeenFrame first = decoded_gif(gif_of(beacon)).front();
    BOOST_TEST(first.cells() == beacon.cells.live().moved_to({2, 2}));
    BOOST_TEST(first.shows(Shade::old));
}

BOOST_AUTO_TEST_CASE(loops_close_on_a_torus_under_b0_and_when_zoomed_out)
{
    const Pattern glider = named_world("glider").cells.live();
    check_seamless(world_of(glider, "B3/S23:T6,6"), 24);
    check_seamless(world_of({}, "B0/S"), 2);
    check_seamless(world_of(glider | glider.translated({3000, 0})), 4);
}

BOOST_AUTO_TEST_CASE(guns_loop_seamlessly_with_their_stream_in_view)
{
    const Movie film = gif_of(named_world("gosper-glider-gun"));
    BOOST_TEST(film.frames == 30U);
    BOOST_TEST(film.loops_seamlessly);
    const auto reaches_the_bottom = [](const SeenFrame& frame) {
        const auto row = frame.pixels.end() - 2 * static_cast<std::ptrdiff_t>(frame.width);
        return std::count(row, frame.pixels.end(), packed_shade(Shade::newborn)) > 0;
    };
    BOOST_TEST(std::ranges::any_of(decoded_gif(film), reaches_the_bottom));
}

BOOST_AUTO_TEST_CASE(a_pattern_that_ends_is_filmed_to_just_past_its_end)
{
    const Movie film = gif_of(world_of(pattern_from({"O..", ".O.", "..O"})));
    const auto frames = decoded_gif(film);
    BOOST_TEST(!film.loops_seamlessly);
    BOOST_TEST((frames.size() > 3 && frames.size() < 30));
    BOOST_TEST(frames.front().cells().population() == Count(3));
    BOOST_TEST(frames.back().cells().empty());
}

BOOST_AUTO_TEST_CASE(mutants_spores_and_dying_states_have_their_own_colours)
{
    World block = named_world("block");
    block.mutation = {.threshold = 2, .survival = 0b100};
    const auto frames = decoded_gif(gif_of(block, 5));
    BOOST_TEST(!frames[2].shows(Shade::mutant));
    BOOST_TEST(frames[3].shows(Shade::mutant));
    BOOST_TEST(frames[4].shows(Shade::spore));
    BOOST_TEST(decoded_gif(gif_of(named_world("brians-brain-ship")))[0].shows(shade_of_state(2)));
}

BOOST_AUTO_TEST_CASE(impossible_requests_are_refused)
{
    const std::string range = "the number of frames must be from 1 to 10000";
    BOOST_TEST(movie_refusal("a.gif", {.frames = 0}) == range);
    BOOST_TEST(movie_refusal("a.gif", {.frames = 10'001}) == range);
    BOOST_TEST(movie_refusal("a.png", {.frames = 2}) ==
               "a PNG holds one frame, not 2; use .gif for an animation");
    BOOST_TEST(movie_refusal("a.png", {.frames = 1}) == "no error");
    BOOST_TEST(movie_refusal("a.jpg", {}) ==
               "a picture's name must end in .png or .gif, not 'a.jpg'");
}

BOOST_AUTO_TEST_CASE(filming_can_be_cancelled)
{
    Control control;
    control.cancelled = true;
    BOOST_CHECK_THROW(movie_refusal("a.gif", {.budget = {.control = &control}}), Cancelled);
}

BOOST_AUTO_TEST_CASE(a_long_animation_stays_on_a_gun_and_repeats_its_frames)
{
    const World gun = open_pattern("gosper-glider-gun").world;
    const Movie film = gif_of(gun, 1001);
    const Movie longest = gif_of(gun, max_movie_frames);
    BOOST_TEST((longest.width == film.width && longest.height == film.height));
    BOOST_TEST(longest.frames == max_movie_frames);
    BOOST_TEST(!longest.loops_seamlessly);
}

BOOST_AUTO_TEST_CASE(repeated_frames_show_the_right_generations)
{
    World world = open_pattern("pulsar").world;
    const auto frames = decoded_gif(gif_of(world, 11));
    for (const SeenFrame& frame : frames) {
        BOOST_TEST(frame.cells().moved_to({}) == world.cells.live().moved_to({}));
        world = reference_step(world);
    }
}

BOOST_AUTO_TEST_CASE(a_glider_that_leaves_does_not_widen_the_picture)
{
    const World snark = named_world("snark");
    const Pattern glider =
        pattern_from({".O.", "..O", "OOO"}, snark.bounds()->top_left() + Point{-2, -5});
    const World reflecting = world_of(snark.cells.live() | glider);
    BOOST_TEST_REQUIRE(reference_advance(reflecting, 200).population() == reflecting.population());
    const Movie film = render_movie(reflecting, "a.gif", {.cell_pixels = 1});
    BOOST_TEST(film.width < 40);
    BOOST_TEST(film.height < 44);
    BOOST_TEST(film.frames < 200U);
}

BOOST_AUTO_TEST_CASE(the_cell_size_step_and_delay_can_be_chosen)
{
    const World gun = named_world("gosper-glider-gun");
    BOOST_TEST(render_movie(gun, "a.png", {.cell_pixels = 2}).width ==
               2 * render_movie(gun, "a.png", {.cell_pixels = 1}).width);
    BOOST_TEST(render_movie(named_world("pentadecathlon"), "a.gif", {.step = 5}).frames == 3U);
    // A graphic control block holds the delay in hundredths, after its flags.
    const std::string bytes =
        render_movie(gun, "a.gif", {.delay = std::chrono::milliseconds(770)}).bytes;
    BOOST_TEST(int{bytes.at(bytes.find("\x21\xf9\x04") + 4)} == 77);
    BOOST_TEST(movie_refusal("a.png", {.view = Rect::centred(100, 9), .cell_pixels = 100}) ==
               "100x9 cells of 100 pixels each would pass a picture's limit of 8192 a side");
}

BOOST_AUTO_TEST_CASE(a_fixed_view_shows_what_passes_through_it_as_a_loop)
{
    const Rect stream = Rect::between({10, 10}, {29, 29});
    const Movie film = render_movie(named_world("gosper-glider-gun"), "a.gif", {.view = stream});
    BOOST_TEST(film.width == 20 * 20 + 1);
    BOOST_TEST(film.frames == 30U);
    BOOST_TEST(film.loops_seamlessly);
    BOOST_TEST(!decoded_gif(film).front().cells().empty());
}

BOOST_AUTO_TEST_CASE(pictures_show_each_state_in_its_rule_s_own_colour)
{
    std::string file = "x = 1, y = 1, rule = Many\nA!\n@RULE Many\n@TABLE\nn_states:256\n"
                       "neighborhood:vonNeumann\nsymmetries:none\n@COLORS\n";
    for (int state = 1; state < 256; ++state) {
        file += std::to_string(state) + " 201 " + std::to_string(state) + " 7\n";
    }
    World world = read_pattern(file).world;
    for (int state = 1; state < 256; ++state) {
        world.cells = world.cells.painted(Pattern().with_cell({state - 1, 0}), state);
    }
    const MovieOptions options{.view = world.bounds(), .cell_pixels = 1};
    for (const SeenFrame& frame : {decoded_png(render_movie(world, "a.png", options)),
                                   decoded_gif(render_movie(world, "a.gif", options)).front()}) {
        for (int state = 1; state < 256; ++state) {
            BOOST_TEST(frame.at(state - 1, 0) == packed_colour(201, std::min(state, 244), 7));
        }
    }
}

BOOST_AUTO_TEST_CASE(every_state_shows_against_every_theme_s_background)
{
    for (const char* name : {"LifeHistory", "LifeSuper", "WireWorld", "JvN29"}) {
        const Rule rule = parse_rule(name);
        for (const Theme& theme : themes()) {
            const Palette palette(theme, rule);
            for (int state = 1; state < rule.states(); ++state) {
                const Rgb shown = to_rgb(palette.colour(shade_of_state(state)));
                BOOST_TEST(colour_distance(shown, palette.rgb(Shade::dead)) > 60 * 60,
                           name << ' ' << theme.name << ' ' << state);
            }
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
