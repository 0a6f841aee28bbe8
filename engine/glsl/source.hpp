// GLSL text that remembers where each line was written.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"

namespace dapple {

enum class ShaderStage { Vertex, TessControl, TessEvaluation, Geometry, Fragment, Compute };

/// Drivers disagree about `#line`, so a table maps their line numbers back to the author's.
class Source {
public:
    Source() = default;
    /// `text` begins at `start`. Without a file it is generated code.
    explicit Source(std::string_view text, const Location& start = {}) { append(text, start); }

    /// Adds whole lines.
    void append(std::string_view text, const Location& start = {});
    void append(const Source& other);
    /// Adds whole lines that are all blamed on `where`.
    void appendAt(std::string_view text, const Location& where);
    /// The same lines with other text, which must have as many line breaks.
    Source withText(std::string text) const;
    /// Lines `first` to `last`, counted from 1.
    Source lines(int first, int last) const;

    const std::string& text() const { return text_; }
    int lineCount() const { return static_cast<int>(origins_.size()); }
    /// Where `line`, counted from 1, was written.
    Location origin(int line) const;
    /// Those that its lines came from. One may be listed twice, and generated code has no name.
    const std::vector<Path>& files() const { return files_; }

    bool operator==(const Source&) const = default;

private:
    struct Origin {
        std::size_t file;
        int line;
        bool operator==(const Origin&) const = default;
    };
    void addLines(std::string_view text, const Location& start, int step);

    std::string text_;
    std::vector<Path> files_;
    std::vector<Origin> origins_;
};

using StageSources = std::map<ShaderStage, Source>;

}  // namespace dapple
