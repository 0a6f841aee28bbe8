// The materials that an OBJ file names, from its MTL files.
#pragma once

#include <glm/glm.hpp>

#include "base/files.hpp"

namespace dapple {

struct ObjMaterial {
    glm::vec3 color{1};
    Path texture;
    glm::vec2 textureScale{1};
    glm::vec2 textureOffset{0};
};

/// The geometry is worth showing without its materials, so every fault here is a warning.
class ObjMaterials {
public:
    ObjMaterials(FileReader& files, Problems& warnings) : files_{files}, warnings_{warnings} {}

    /// Reads the files that an mtllib statement names.
    void addLibraries(std::string_view names, const Location& where);
    /// Plain white for a name that no library has. It lasts as long as this object.
    const ObjMaterial& find(std::string_view name, const Location& where);

private:
    std::optional<Path> locate(const Path& folder, std::string_view name);
    void read(const Path& library, const Path& objFolder);
    void warn(Problem problem);

    FileReader& files_;
    Problems& warnings_;
    std::set<std::string> tried_;
    std::map<std::string, ObjMaterial, std::less<>> materials_;
    bool libraryMissing_ = false;
};

}  // namespace dapple
