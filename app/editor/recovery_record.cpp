#include "editor/recovery_record.hpp"

#include <algorithm>
#include <charconv>

#include "scene/scene_file.hpp"
#include "scene/sources.hpp"

namespace dapple {
namespace {

constexpr std::string_view recordHeading = "Dapple recovery 1\n";

/// A field is a line of its label and its length, and then that many bytes and a line end.
std::string recordField(std::string_view label, std::string_view content) {
    return fmt::format("{} {}\n{}\n", label, content.size(), content);
}

class FieldReader {
public:
    FieldReader(std::string_view bytes, Path file) : rest_{bytes}, file_{std::move(file)} {
        skip(recordHeading);
    }

    bool atEnd() const { return rest_.empty(); }

    std::string_view take(std::string_view label) {
        skip(label);
        skip(" ");
        std::size_t length = 0;
        const char* end = std::from_chars(rest_.data(), rest_.data() + rest_.size(), length).ptr;
        rest_.remove_prefix(end - rest_.data());
        skip("\n");
        const std::string_view content = rest_.substr(0, length);
        rest_.remove_prefix(content.size());
        skip("\n");
        return content;
    }

private:
    void skip(std::string_view expected) {
        if (!rest_.starts_with(expected)) fail({file_}, "the recovery file is damaged");
        rest_.remove_prefix(expected.size());
    }

    std::string_view rest_;
    Path file_;
};

}  // namespace

std::string printRecord(const RecoveryRecord& record, const Path& file) {
    std::string bytes{recordHeading};
    bytes += recordField("name", record.name);
    bytes += recordField("file", record.sceneFile.string());
    bytes += recordField("imported", record.importedFile.string());
    bytes += recordField("unsaved", record.sceneUnsaved ? "yes" : "no");
    bytes += recordField("scene", printScene(record.scene, file));
    for (const auto& [path, text] : record.texts)
        bytes += recordField("path", path.string()) + recordField("text", text);
    return bytes;
}

RecoveryRecord parseRecord(std::string_view bytes, const Path& file) {
    FieldReader fields(bytes, file);
    RecoveryRecord record;
    record.name = fields.take("name");
    record.sceneFile = fields.take("file");
    record.importedFile = fields.take("imported");
    record.sceneUnsaved = fields.take("unsaved") == "yes";
    record.scene = parseScene(fields.take("scene"), file);
    while (!fields.atEnd()) {
        const Path path = fields.take("path");
        record.texts[path] = fields.take("text");
    }
    return record;
}

bool shareFiles(const Scene& first, const Scene& second) {
    const std::set<Path> files = pathsOf(first);
    return std::ranges::any_of(pathsOf(second),
                               [&](const Path& file) { return files.contains(file); });
}

}  // namespace dapple
