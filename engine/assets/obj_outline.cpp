#include "assets/obj_outline.hpp"

#include <atomic>
#include <thread>

#include "assets/obj_lines.hpp"
#include "base/limits.hpp"

namespace dapple {
namespace {

constexpr std::size_t pieceBytes = 256 << 10;

std::size_t wordCount(std::string_view text) {
    std::size_t count = 0;
    while (!takeWord(text).empty()) ++count;
    return count;
}

ObjCounts countStatements(std::string_view text) {
    ObjCounts counts;
    ObjLines lines{text, 0};
    for (ObjStatement statement; lines.next(statement);) {
        if (statement.kind == ObjKeyword::Position) ++counts.positions;
        if (statement.kind == ObjKeyword::TexCoord) ++counts.texCoords;
        if (statement.kind == ObjKeyword::Normal) ++counts.normals;
        const std::size_t corners =
            statement.kind == ObjKeyword::Face ? wordCount(statement.rest) : 0;
        if (corners < 3) continue;
        ++counts.faces;
        counts.corners += corners;
    }
    counts.lines = lines.nextLine();
    return counts;
}

void checkObjLimits(std::size_t triangles, std::size_t vertices, const Path& file) {
    if (triangles > limits::triangles)
        fail({file}, "the mesh has more triangles than the limit of {}", limits::triangles);
    if (vertices > limits::vertices)
        fail({file}, "the mesh has more vertices than the limit of {}", limits::vertices);
}

}  // namespace

ObjOutline outlineObj(std::string_view text, const Path& file) {
    ObjOutline outline;
    for (; !text.empty(); text.remove_prefix(outline.pieces.back().text.size()))
        outline.pieces.push_back({text.substr(0, statementEnd(text, pieceBytes))});

    std::vector<ObjCounts> counts(outline.pieces.size());
    std::atomic<std::size_t> triangles = 0;
    std::atomic<std::size_t> positions = 0;
    forEachInParallel(counts.size(), [&](std::size_t i) {
        counts[i] = countStatements(outline.pieces[i].text);
        checkObjLimits(triangles += counts[i].triangles(), positions += counts[i].positions, file);
    });

    ObjCounts& total = outline.total;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        outline.pieces[i].before = total;
        total.lines += counts[i].lines;
        total.positions += counts[i].positions;
        total.texCoords += counts[i].texCoords;
        total.normals += counts[i].normals;
        total.faces += counts[i].faces;
        total.corners += counts[i].corners;
    }
    return outline;
}

void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::vector<std::exception_ptr> errors(count);
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t i = next++; i < count; i = next++) {
            try {
                work(i);
            } catch (...) {
                errors[i] = std::current_exception();
                next = count;
            }
        }
    };
    constexpr std::size_t mostThreads = 8;  // More gain nothing: the rest of a load is serial.
    std::vector<std::thread> threads;
    while (threads.size() + 1 <
           std::min({count, mostThreads, std::size_t{std::thread::hardware_concurrency()}}))
        threads.emplace_back(drain);
    drain();
    for (std::thread& thread : threads) thread.join();
    for (const std::exception_ptr& error : errors)
        if (error) std::rethrow_exception(error);
}

}  // namespace dapple
