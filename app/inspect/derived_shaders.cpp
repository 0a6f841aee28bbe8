#include "inspect/derived_shaders.hpp"

namespace dapple {

std::optional<std::string> DerivedShaders::nameFor(const ShaderPtr& original, Hash purpose,
                                                   const std::function<ShaderPtr()>& derive) {
    const std::string name = fmt::format("derived:{}:{:x}", fmt::ptr(original.get()), purpose);
    if (!entries_.contains(name)) entries_.emplace(name, Entry{original, {derive(), {}}});
    Entry& entry = entries_.at(name);
    entry.wanted = true;
    return entry.loaded.shader ? std::optional{name} : std::nullopt;
}

void DerivedShaders::sweep() {
    std::erase_if(entries_, [](const auto& named) { return !named.second.wanted; });
    for (auto& [name, entry] : entries_) entry.wanted = false;
}

const LoadedShader& DerivedShaders::surface(const Material& material) {
    const auto found = entries_.find(material.surface);
    return found == entries_.end() ? originals_.surface(material) : found->second.loaded;
}

const LoadedShader& DerivedShaders::effect(const std::string& source) {
    const auto found = entries_.find(source);
    return found == entries_.end() ? originals_.effect(source) : found->second.loaded;
}

}  // namespace dapple
