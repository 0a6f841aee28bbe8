#include "ui/controls/texture_field.hpp"

#include "editor/edits.hpp"
#include "editor/folder_listing.hpp"
#include "import/file_kind.hpp"
#include "scene/spelling.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

std::string textureTitle(const TextureRef& texture) {
    if (!texture.faces.empty()) return "six faces";
    return texture.source.empty() ? "none" : Path{texture.source}.filename().string();
}

TextureRef withSource(TextureRef texture, std::string source) {
    texture.source = std::move(source);
    texture.faces.clear();
    return texture;
}

void browseForTexture(Lab& lab, Owner owner, const Parameter& parameter, const TextureRef& old) {
    const auto chosen = [owner, parameter, old](Lab& answered, const Path& file) {
        const TextureRef texture = withSource(old, file.string());
        withPicture(answered, texture, parameter.textureKind, [=](Lab& loaded) {
            if (stillExists(loaded.scene(), owner)) loaded.setValue(owner, parameter, texture);
        });
    };
    lab.dialogs.chooseFile({.title = "Choose a picture for " + parameter.name,
                            .extensions = pictureExtensions(),
                            .start = Path{old.source}.is_absolute() ? old.source : "",
                            .chosen = chosen});
}

void drawBundledTextures(const Lab& lab, TextureRef& texture) {
    const auto listed = attempt([&] {
        return listFolder(lab.library.dataFolder() / "assets/textures", pictureExtensions());
    });
    std::vector<std::string> sources{""};
    for (const FolderEntry& entry : listed.value.value_or(std::vector<FolderEntry>{}))
        if (!entry.folder) sources.push_back("textures/" + entry.name);
    for (const std::string& source : sources)
        if (popupItem(textureTitle({.source = source}), source == texture.source, icon::picture))
            texture = withSource(texture, source);
}

void drawSampling(TextureRef& texture) {
    rowLabel("filter");
    enumDropDown("filter", texture.filter, spellingsOf(Filter{}));
    rowLabel("wrap");
    enumDropDown("wrap", texture.wrap, spellingsOf(Wrap{}));
    rowLabel("flip");
    toggle("flip", texture.flip);
}

}  // namespace

void textureField(Lab& lab, Owner owner, const Parameter& parameter, TextureRef texture) {
    if (!beginDropDown("", textureTitle(texture), px(240))) return;
    const TextureRef before = texture;
    if (popupItem("From a file…", false, icon::folder))
        browseForTexture(lab, owner, parameter, texture);
    if (parameter.textureKind != TextureKind::Volume) drawBundledTextures(lab, texture);
    ImGui::Dummy({0, px(2)});
    ImGui::Separator();
    ImGui::Indent(px(8));
    drawSampling(texture);
    ImGui::Unindent(px(8));
    ImGui::EndPopup();
    if (texture != before) lab.setValue(owner, parameter, texture);
}

}  // namespace dapple
