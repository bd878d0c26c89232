#include "support/files/field_rules.h"

#include <cstdlib>

/// Gives each input to every reader of game files.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    static const auto readers = driftlab::testing::fieldReaders();
    for (const auto& reader : readers)
        if (!driftlab::testing::keepsTheFieldRules(reader, {data, size}))
            std::abort();
    return 0;
}
