#include "scene/address.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "scene/spelling.hpp"
#include "scene/tracks.hpp"

namespace dapple {
namespace {

const Object& objectAt(const Scene& scene, Owner owner) {
    return scene.views[owner.view].objects[owner.index];
}

/// Besides its own name, a material answers to its surface's and an object to its mesh's.
std::string otherNameOf(const Scene& scene, Owner owner) {
    if (owner.kind == OwnerKind::Material) return shortName(scene.materials[owner.index].surface);
    if (owner.kind == OwnerKind::Object) return shortName(objectAt(scene, owner).mesh.source);
    return nameOf(scene, owner) + "#1";
}

class AddressBook {
public:
    AddressBook(const Scene& scene, ShaderSource& shaders) : scene_{scene}, shaders_{shaders} {
        // Nothing of the views shows while a picture stands in for them.
        for (const Owner owner : ownersOf(scene))
            if (scene.picture.empty() || owner.kind == OwnerKind::Effect) owners_.push_back(owner);
    }

    std::vector<Address> find(std::string_view name) const {
        std::vector<Address> found = bare(name);
        // Names of files and of members of structs have dots too, so each dot is tried.
        for (std::size_t dot = 0; dot < name.size() && found.empty(); ++dot)
            if (name[dot] == '.') found = owned(name.substr(0, dot), name.substr(dot + 1));
        if (found.empty()) failUnknownName(name);
        return found;
    }

private:
    std::vector<Address> offeredBy(Owner owner, bool overrides) const {
        std::vector<Address> addresses;
        for (const Parameter& parameter : parametersOf(scene_, owner, shaders_))
            addresses.push_back({owner, parameter});
        if (!overrides || owner.kind != OwnerKind::Object) return addresses;
        const Material* material = findMaterial(scene_, objectAt(scene_, owner).material);
        if (const ShaderPtr shader = material ? shaders_.surface(*material).shader : nullptr)
            for (const Parameter& parameter : shader->parameters)
                addresses.push_back({owner, parameter, true});
        return addresses;
    }

    /// At most one address of each owner that `wanted` accepts.
    template <class Wanted>
    std::vector<Address> collect(std::string_view name, bool overrides, Wanted wanted) const {
        std::vector<Address> found;
        for (const Owner owner : owners_) {
            if (!wanted(owner)) continue;
            const std::vector<Address> offered = offeredBy(owner, overrides);
            const auto match = std::ranges::find(
                offered, name, [](const Address& address) { return address.parameter.name; });
            if (match != offered.end()) found.push_back(*match);
        }
        return found;
    }

    std::vector<Address> bare(std::string_view name) const {
        std::vector<Address> found = collect(name, false, [](Owner owner) {
            return owner.kind == OwnerKind::Material || owner.kind == OwnerKind::Effect;
        });
        if (found.empty())
            found = collect(name, false, [this](Owner owner) {
                return owner.kind == OwnerKind::Light || owner.view == mainView(scene_);
            });
        const auto ofMaterial = [](const Address& at) {
            return at.owner.kind == OwnerKind::Material;
        };
        if (found.size() < 2 || std::ranges::all_of(found, ofMaterial)) return found;
        std::vector<std::string> choices;
        choices.reserve(found.size());
        for (const Address& address : found)
            choices.push_back(fmt::format("{}.{}", nameOf(scene_, address.owner), name));
        fail({}, "'{}' is ambiguous; write one of {}", name, fmt::join(choices, ", "));
    }

    std::vector<Address> owned(std::string_view ownerName, std::string_view name) const {
        std::vector<Address> found =
            collect(name, true, [&](Owner owner) { return nameOf(scene_, owner) == ownerName; });
        if (found.empty())
            found = collect(name, true,
                            [&](Owner owner) { return otherNameOf(scene_, owner) == ownerName; });
        // Where a material and an object share a name, the material is meant.
        if (!std::ranges::all_of(found, &Address::overrides))
            std::erase_if(found, [](const Address& address) { return address.overrides; });
        return found;
    }

    [[noreturn]] void failUnknownName(std::string_view name) const {
        const std::size_t dot = name.rfind('.');
        const bool hasOwner = dot != std::string_view::npos;
        const std::string_view ownerName = name.substr(0, dot);
        Spellings owners;
        std::set<std::string> parameters;
        bool ownerKnown = !hasOwner;
        for (const Owner owner : owners_) {
            owners.push_back(nameOf(scene_, owner));
            if (hasOwner && owners.back() != ownerName && otherNameOf(scene_, owner) != ownerName)
                continue;
            ownerKnown = true;
            for (const Address& address : offeredBy(owner, hasOwner))
                parameters.insert(std::string{name.substr(0, dot + 1)} + address.parameter.name);
        }
        if (!ownerKnown) failUnknown("effect, material or object", ownerName, owners);
        failUnknown("parameter", name, {parameters.begin(), parameters.end()});
    }

    const Scene& scene_;
    ShaderSource& shaders_;
    std::vector<Owner> owners_;
};

}  // namespace

std::vector<Address> findAddresses(const Scene& scene, std::string_view name,
                                   ShaderSource& shaders) {
    return AddressBook{scene, shaders}.find(name);
}

void assign(Scene& scene, const Address& address, const Setting& setting) {
    const Owner owner = address.owner;
    const std::string& name = address.parameter.name;
    (address.overrides ? scene.views[owner.view].objects[owner.index].overrides
                       : settingsOf(scene, owner))[name] = setting;
    if (owner.kind != OwnerKind::Material) return;
    for (View& view : scene.views)
        for (Object& object : view.objects)
            if (object.material == scene.materials[owner.index].name) object.overrides.erase(name);
}

Value valueAt(const Scene& scene, const Address& address, double time) {
    const Settings* settings = &settingsOf(scene, address.owner);
    if (address.overrides) {
        const Object& object = objectAt(scene, address.owner);
        settings = object.overrides.contains(address.parameter.name)
                       ? &object.overrides
                       : &findMaterial(scene, object.material)->settings;
    }
    return valueAt(address.parameter, *settings, trackTime(scene.timeline, time));
}

std::string describeValue(const Parameter& parameter, const Value& value) {
    if (const auto* texture = std::get_if<TextureRef>(&value))
        return Path{texture->source}.filename().string();
    std::vector<std::string> parts;
    for (const float number : std::get<Numbers>(value)) {
        const auto choice = std::ranges::find(parameter.choices, number, &Choice::value);
        if (choice != parameter.choices.end())
            parts.push_back(choice->label);
        else if (parameter.type == ParameterType::Bool)
            parts.emplace_back(number != 0 ? "on" : "off");
        else
            parts.push_back(fmt::format("{:.{}g}", number, std::abs(number) < 1000 ? 4 : 7));
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

}  // namespace dapple
