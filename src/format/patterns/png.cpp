#include "life/format/images/big_cells.hpp"

#include <csetjmp>
#include <cstring>
#include <fmt/format.h>
#include <png.h>

namespace life {

// If a picture draws cells as big squares, those are the cells. Otherwise each pixel is a cell.
// Rows are decoded one at a time, so that a large picture takes little memory and can be cancelled.
namespace {

class PngDecoder {
public:
    /// Reads the header. If `in_colour`, read_row then gives four bytes a pixel, and merges each
    /// pass of an interlaced picture into the row that it is given. Otherwise it gives two bytes,
    /// grey and opacity, for only the pixels of the current pass.
    PngDecoder(std::string_view bytes, bool in_colour) : PngDecoder(bytes)
    {
        if (info_ == nullptr) {
            throw std::bad_alloc();
        }
        guarded([&] {
            png_set_read_fn(png_, this, supply);
            // The sides are checked below, with a clearer message than libpng's.
            png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
            png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
            png_read_info(png_, info_);
        });
        constexpr png_uint_32 longest_side = 1'000'000;
        if (width() > longest_side || height() > longest_side) {
            throw Error(fmt::format("the PNG is {}x{}, and the limit for a side is {}", width(),
                                    height(), longest_side));
        }
        guarded([&] {
            png_set_expand(png_);
            png_set_scale_16(png_);
            if (in_colour) {
                png_set_gray_to_rgb(png_);
                png_set_interlace_handling(png_);
            } else {
                png_set_rgb_to_gray_fixed(png_, PNG_ERROR_ACTION_NONE, -1, -1);
            }
            png_set_add_alpha(png_, 0xff, PNG_FILLER_AFTER);
            png_read_update_info(png_, info_);
        });
    }
    ~PngDecoder() { png_destroy_read_struct(&png_, &info_, nullptr); }
    PngDecoder(const PngDecoder&) = delete;
    PngDecoder& operator=(const PngDecoder&) = delete;

    png_uint_32 width() const { return png_get_image_width(png_, info_); }
    png_uint_32 height() const { return png_get_image_height(png_, info_); }
    bool interlaced() const { return png_get_interlace_type(png_, info_) != PNG_INTERLACE_NONE; }
    int passes() const { return interlaced() ? PNG_INTERLACE_ADAM7_PASSES : 1; }
    std::size_t row_size() const { return png_get_rowbytes(png_, info_); }

    void read_row(png_byte* row)
    {
        guarded([&] { png_read_row(png_, row, nullptr); });
    }
    void finish()
    {
        guarded([&] { png_read_end(png_, nullptr); });
    }

private:
    /// The public constructor delegates to this one, so that the destructor runs if it throws.
    explicit PngDecoder(std::string_view bytes) : rest_(bytes) {}

    /// libpng reports a fault by longjmp, so `call` must own nothing that has a destructor.
    template <class Call>
    void guarded(Call call)
    {
        if (setjmp(png_jmpbuf(png_)) != 0) {
            throw Error(fmt::format("damaged PNG: {}", reason_.data()));
        }
        call();
    }

    static void fail(png_structp png, png_const_charp reason)
    {
        auto& kept = static_cast<PngDecoder*>(png_get_error_ptr(png))->reason_;
        std::string_view(reason).copy(kept.data(), kept.size() - 1);
        png_longjmp(png, 1);
    }
    static void ignore(png_structp /*png*/, png_const_charp /*warning*/) {}
    static void supply(png_structp png, png_bytep out, std::size_t size)
    {
        std::string_view& rest = static_cast<PngDecoder*>(png_get_io_ptr(png))->rest_;
        if (size > rest.size()) {
            png_error(png, "it ends too soon");
        }
        std::memcpy(out, rest.data(), size);
        rest.remove_prefix(size);
    }

    std::string_view rest_;
    std::array<char, 128> reason_{};
    png_structp png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, ignore);
    png_infop info_ = png_create_info_struct(png_);
};

/// Stops decoding as soon as the ImageBands want no more rows.
ImageBands png_bands(std::string_view bytes, const ReadOptions& options)
{
    PngDecoder png(bytes, /*in_colour=*/true);
    const Point size{png.width(), png.height()};
    // No row of an interlaced picture is whole before the last pass.
    const Coord kept_rows = png.interlaced() ? size.y : 1;
    ImageBands bands(size, options.memory_limit, kept_rows);
    std::vector<Pixel> pixels(bands.wants_rows() ? size.x * kept_rows : 0);
    for (int passes = png.passes(); passes > 0; --passes) {
        for (Coord y = 0; y < size.y && bands.wants_rows(); ++y) {
            options.budget.check();
            const auto row = std::span(pixels).subspan(y % kept_rows * size.x, size.x);
            png.read_row(row.front().data());
            if (passes == 1) {
                bands.add_row(row);
            }
        }
    }
    if (bands.wants_rows()) {
        png.finish();
    }
    return bands;
}

/// Calls `visit` with each pixel's place and its darkness, up to 255. `visit` returns whether the
/// pixel is of interest, or nothing to stop. For speed, a row is skipped if it equals the last row
/// that had no pixel of interest.
template <class Visit>
void visit_pixels(PngDecoder& png, const Budget& budget, Visit visit)
{
    std::vector<png_byte> row(png.row_size());
    std::vector<png_byte> dull_row;
    for (int pass = 0; pass < png.passes(); ++pass) {
        // Each pass of an interlaced picture holds only some of the pixels.
        const Point first{PNG_PASS_START_COL(pass), PNG_PASS_START_ROW(pass)};
        const Point step = png.interlaced()
                               ? Point{PNG_PASS_COL_OFFSET(pass), PNG_PASS_ROW_OFFSET(pass)}
                               : Point{1, 1};
        for (Coord y = first.y; y < png.height() && first.x < png.width(); y += step.y) {
            budget.check();
            png.read_row(row.data());
            if (row == dull_row) {
                continue;
            }
            bool dull = step.x == 1;
            for (Coord x = first.x, at = 0; x < png.width(); x += step.x, at += 2) {
                // Transparent pixels are blended with white.
                const std::optional<bool> of_interest =
                    visit(Point{x, y}, (255 - row[at]) * row[at + 1] / 255);
                if (!of_interest) {
                    return;
                }
                dull = dull && !*of_interest;
            }
            if (dull) {
                dull_row = row;
            }
        }
    }
    png.finish();
}

/// A picture this small may be cropped to its pattern, so mostly dark pixels are not a background.
constexpr Coord most_cropped_pixels = 256;
/// How much lighter than a dark ground a live pixel is.
constexpr int least_contrast = 64;

/// If the picture has a dark background, returns its darkness. A background fills the border and
/// more than half of the picture.
std::optional<int> dark_ground(std::string_view bytes, const Budget& budget)
{
    PngDecoder png(bytes, /*in_colour=*/false);
    const Rect inside{1, 1, Coord{png.width()} - 2, Coord{png.height()} - 2};
    const Coord pixels = Coord{png.width()} * png.height();
    std::optional<int> ground;
    bool fills_border = true;
    Coord lighter = 0;
    visit_pixels(png, budget, [&](Point place, int darkness) {
        ground = ground.value_or(darkness);
        const bool stands_out = *ground - darkness >= least_contrast;
        fills_border = *ground >= 128 && (!stands_out || inside.contains(place));
        lighter += stands_out ? 1 : 0;
        return fills_border ? std::optional(stands_out) : std::nullopt;
    });
    const bool may_be_cropped = pixels <= most_cropped_pixels && ground == 255;
    return fills_border && !may_be_cropped && lighter > 0 && 2 * lighter < pixels ? ground
                                                                                  : std::nullopt;
}

void read_png(std::string_view bytes, ReadContext& context)
{
    if (read_big_cells(png_bands(bytes, context.options()), context)) {
        return;
    }
    const Budget& budget = context.options().budget;
    const std::optional<int> ground = dark_ground(bytes, budget);
    PngDecoder png(bytes, /*in_colour=*/false);
    Coord cells = 0;
    bool has_greys = false;
    visit_pixels(png, budget, [&](Point place, int darkness) {
        has_greys = has_greys || (darkness > 64 && darkness < 192);
        const bool live = ground ? *ground - darkness >= least_contrast : darkness >= 128;
        if (live) {
            context.builder(0).add_cell(place);
            ++cells;
        }
        return live;
    });
    const Coord pixels = Coord{png.width()} * png.height();
    if (ground) {
        context.warn("each pixel that is lighter than the dark ground was read as a live cell");
    } else if (has_greys || (pixels > most_cropped_pixels && 2 * cells > pixels)) {
        context.warn("each dark pixel was read as a live cell, and each light one as a dead cell");
    }
}

} // namespace

const FileFormat png_format{
    .name = "PNG",
    .recognise = {.magic = [](auto bytes) { return bytes.starts_with("\x89PNG"); }},
    .read = read_png,
};

} // namespace life
