#include "import/folder/scripts/code_pattern.h"

#include <array>

namespace driftlab {

QRegularExpression codePattern(std::string_view pattern, const QString& name)
{
    // One may use those after it.
    constexpr auto shorthands = std::to_array<std::pair<const char*, const char*>>({
        {"NUMBER", R"(\b(\d[\d.]*)f?)"},
        {"FIELD", R"((?:(?:this|self) \. )?(\w+))"},
        {"DELTA", R"((?:\( float \) )?(?:_?delta|Time \. (?:fixed)?deltaTime)\b)"},
        {"OWN", R"(^(?:(?:this|self|gameObject|transform|_?rb\w*|_?(?:rigid)?body\w*) \. )*)"},
        {"STEP",
         R"((?:(?:PLACE|pos (?:\. \w )?)(?:[-+] = |= [\w. ]*PLACE[-+] )|(?:translate|move_?and_?collide) \( |set_PLACE\( get_PLACE\( \) [-+] ))"},
        {"PLACE", R"((?:(?:global_?)?position|translation) (?:\. \w )?)"},
        {"VELOCITY", R"((?:linear_?)?velocity (?:\. \w )?)"},
    });
    QString text = QString::fromLatin1(QByteArrayView(pattern));
    for (const auto& [word, meaning] : shorthands)
        text.replace(QLatin1String(word), QLatin1String(meaning));
    text.replace(QLatin1String("NAME"),
                 QStringLiteral(R"((?:\w+ \. )*(?:_|get_)?%1\b)").arg(QRegularExpression::escape(name)));
    return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption |
                                        QRegularExpression::MultilineOption |
                                        QRegularExpression::UseUnicodePropertiesOption);
}

} // namespace driftlab
