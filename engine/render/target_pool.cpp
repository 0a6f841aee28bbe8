#include "render/target_pool.hpp"

#include <algorithm>

#include "gl/driver.hpp"

namespace dapple {

gl::Format textureFormat(BufferFormat format) {
    if (format == BufferFormat::Rgba8) return gl::Format::Rgba8;
    return format == BufferFormat::Rgba16F ? gl::Format::Rgba16F : gl::Format::Rgba32F;
}

Target TargetPool::borrow(const gl::TargetDesc& desc) {
    const auto idle = std::ranges::find_if(entries_, [&](const Entry& entry) {
        return entry.target.use_count() == 1 && entry.target->desc() == desc;
    });
    if (idle == entries_.end()) {
        if (const int limit = gl::currentDriver().maxSide;
            std::max(desc.size.x, desc.size.y) > limit)
            fail({}, "a picture of {}x{} is beyond this driver's limit of {} pixels a side",
                 desc.size.x, desc.size.y, limit);
        return entries_.emplace_back(Entry{std::make_shared<gl::Texture>(desc)}).target;
    }
    std::rotate(idle, idle + 1, entries_.end());
    entries_.back().content = 0;
    entries_.back().target->markChanged();
    return entries_.back().target;
}

void TargetPool::label(const Target& target, Hash content) {
    std::ranges::find(entries_, target, &Entry::target)->content = content;
}

Target TargetPool::find(Hash content) const {
    const auto found = std::ranges::find(entries_, content, &Entry::content);
    return found == entries_.end() ? nullptr : found->target;
}

void TargetPool::trim(std::span<const gl::TargetDesc> wanted) {
    std::erase_if(entries_, [&](const Entry& entry) {
        return entry.target.use_count() == 1 &&
               std::ranges::count(wanted, entry.target->desc()) == 0;
    });
}

std::size_t TargetPool::bytes() const {
    std::size_t total = 0;
    for (const Entry& entry : entries_) total += gl::byteSize(entry.target->desc());
    return total;
}

}  // namespace dapple
