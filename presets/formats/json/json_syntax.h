#pragma once

#include <QString>

#include <string_view>

namespace driftlab {

/// What the JSON library reports when it gives up.
struct SyntaxError {
    std::size_t bytesRead = 0;
    std::string_view lastToken;
    std::string_view report;
};

/// The line, the column and the likely slip, in a designer's words.
QString explain(const SyntaxError& error, std::string_view text);

} // namespace driftlab
