// The spelling of OBJ's numbers and corners. tinyobjloader reads as much of a word as it
// understands and drops the rest, so each is checked first. These run on every byte of a file.
#pragma once

#include <string_view>

#include "assets/obj_lines.hpp"

namespace dapple {

/// Steps through the words of a statement.
class ObjWords {
public:
    explicit ObjWords(std::string_view text) : at_{text.data()}, end_{at_ + text.size()} {}

    /// Moves to the next word, if there is one.
    bool next() {
        while (at_ != end_ && isObjBlank(*at_)) ++at_;
        word_ = at_;
        return at_ != end_;
    }
    std::string_view word() const {
        std::string_view rest{word_, end_};
        return takeWord(rest);
    }

    /// Passes over the word, and tells whether it is a decimal number.
    bool takeNumber() {
        takeSign();
        std::size_t digits = takeDigits();
        if (take('.')) digits += takeDigits();
        if (digits > 0 && (take('e') || take('E'))) {
            takeSign();
            digits = takeDigits();
            if (digits > 4) return false;  // The library reads a huge exponent as zero.
        }
        return digits > 0 && atWordEnd();
    }

    /// Passes over the word, and tells whether it is v, v/vt, v//vn or v/vt/vn. Nine digits are
    /// beyond the limits, and any more could overflow.
    bool takeCorner() {
        for (int slot = 0; slot < 3; ++slot) {
            const bool hasSign = takeSign();
            const std::size_t digits = takeDigits();
            if (digits > 9 || (digits == 0 && (hasSign || slot == 0))) return false;
            endsInSlash_ = digits == 0;
            if (slot == 2 || !take('/')) break;
        }
        return atWordEnd();
    }
    /// Of the corner just taken.
    bool endsInSlash() const { return endsInSlash_; }

private:
    bool take(char letter) {
        if (at_ == end_ || *at_ != letter) return false;
        ++at_;
        return true;
    }
    bool takeSign() { return take('-') || take('+'); }
    std::size_t takeDigits() {
        const char* start = at_;
        while (at_ != end_ && *at_ >= '0' && *at_ <= '9') ++at_;
        return at_ - start;
    }
    bool atWordEnd() const { return at_ == end_ || isObjBlank(*at_); }

    const char* at_;
    const char* end_;
    const char* word_ = nullptr;
    bool endsInSlash_ = false;
};

}  // namespace dapple
