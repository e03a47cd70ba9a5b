#include "life/core/error.hpp"
#include "life/core/geometry.hpp"
#include "life/render/image.hpp"

#include <gif_lib.h>

#include <bit>

namespace life {
namespace {

void check_gif_status(bool succeeded, int code)
{
    if (!succeeded) {
        const char* reason = GifErrorString(code);
        throw Error(std::string("cannot make the GIF: ") + (reason ? reason : "unknown reason"));
    }
}

int append_gif_bytes(GifFileType* file, const GifByteType* bytes, int count) noexcept
{
    // An exception must not pass through giflib, which is C.
    try {
        static_cast<std::string*>(file->UserData)->append(bytes, bytes + count);
        return count;
    } catch (const std::bad_alloc&) {
        return 0;
    }
}

/// The bounds of the pixels that differ. A frame cannot be empty, so this is one pixel if none do.
Rect changed_pixels(const Image& before, const Image& after)
{
    std::optional<Rect> changed;
    for (int y = 0; y < after.height; ++y) {
        const auto was = std::span(before.pixels).subspan(y * after.width, after.width);
        const auto now = std::span(after.pixels).subspan(y * after.width, after.width);
        const auto left = std::mismatch(now.begin(), now.end(), was.begin()).first;
        if (left != now.end()) {
            const auto right = std::mismatch(now.rbegin(), now.rend(), was.rbegin()).first;
            changed = hull(changed, Rect{left - now.begin(), y, now.rend() - right - 1, y});
        }
    }
    return changed.value_or(Rect{});
}

} // namespace

GifEncoder::GifEncoder(int width, int height, std::span<const Rgb> palette)
    : file_(nullptr, [](GifFileType* open) { EGifCloseFile(open, nullptr); }),
      unchanged_(static_cast<std::uint8_t>(palette.size())),
      shown_{width, height, std::vector(static_cast<std::size_t>(width) * height, unchanged_)}
{
    int code = 0;
    file_.reset(EGifOpen(&bytes_, append_gif_bytes, &code));
    check_gif_status(file_ != nullptr, code);

    std::vector<GifColorType> colours(std::bit_ceil(palette.size() + 1));
    std::ranges::transform(palette, colours.begin(), [](Rgb colour) {
        return GifColorType{colour.red, colour.green, colour.blue};
    });
    const ColorMapObject map{.ColorCount = static_cast<int>(colours.size()),
                             .BitsPerPixel = std::countr_zero(colours.size()),
                             .Colors = colours.data()};
    EGifSetGifVersion(file_.get(), true);
    check(EGifPutScreenDesc(file_.get(), width, height, 8, 0, &map));

    constexpr std::string_view application = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> loop_for_ever{1, 0, 0};
    check(EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(file_.get(), application.size(), application.data()));
    check(EGifPutExtensionBlock(file_.get(), loop_for_ever.size(), loop_for_ever.data()));
    check(EGifPutExtensionTrailer(file_.get()));
}

void GifEncoder::check(int status) const { check_gif_status(status == GIF_OK, file_->Error); }

void GifEncoder::add(const Image& frame, int delay)
{
    starts_.push_back(size());
    const GraphicsControlBlock control{
        .DisposalMode = DISPOSE_DO_NOT, .DelayTime = delay, .TransparentColor = unchanged_};
    std::array<GifByteType, 4> block{};
    EGifGCBToExtension(&control, block.data());
    check(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()));

    const Rect area = changed_pixels(shown_, frame);
    const auto width = static_cast<int>(area.width());
    check(EGifPutImageDesc(file_.get(), static_cast<int>(area.left), static_cast<int>(area.top),
                           width, static_cast<int>(area.height()), false, nullptr));
    std::vector<GifPixelType> line(width);
    for (Coord y = area.top; y <= area.bottom; ++y) {
        const Coord start = y * frame.width + area.left;
        const auto now = frame.pixels.begin() + start;
        std::transform(
            now, now + width, shown_.pixels.begin() + start, line.begin(),
            [clear = unchanged_](auto pixel, auto was) { return pixel == was ? clear : pixel; });
        check(EGifPutLine(file_.get(), line.data(), width));
    }
    shown_ = frame;
}

void GifEncoder::repeat(unsigned frames_back)
{
    const std::size_t frame = starts_.size() - frames_back;
    starts_.push_back(size());
    bytes_.append(bytes_, starts_[frame], starts_[frame + 1] - starts_[frame]);
}

std::string GifEncoder::finish()
{
    file_.reset();
    return std::move(bytes_);
}

} // namespace life
