#include "formats/preset/definitions/look_format.h"

#include <QtEndian>

namespace driftlab {
namespace {

constexpr std::size_t longestSpriteText =
    400'000; ///< bytes; the greatest sprite fits even if it is all noise

/// By its header alone, so that a small file cannot unpack into a huge picture.
bool isSmallPng(const QByteArray& bytes)
{
    constexpr QByteArrayView start("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16);
    const auto sideAt = [&bytes](qsizetype offset) {
        return qFromBigEndian<quint32>(bytes.constData() + offset);
    };
    return bytes.startsWith(start) && bytes.size() > start.size() + 8 &&
           std::max(sideAt(start.size()), sideAt(start.size() + 4)) <= Look::greatestSpriteSide;
}

} // namespace

void readLook(JsonObject& ship, Look& look)
{
    if (const auto silhouette = ship.take("silhouette"))
        look.silhouette = static_cast<Silhouette>(silhouette->choice(silhouetteChoices));
    if (const auto sprite = ship.take("sprite"); sprite && sprite->json().is_null()) {
        look.sprite.reset();
    } else if (sprite) {
        const QByteArray bytes =
            QByteArray::fromBase64(QByteArray::fromStdString(sprite->text(longestSpriteText)));
        if (!isSmallPng(bytes))
            sprite->refuse(QCoreApplication::translate(
                               "LookFormat", "it must be a PNG picture of at most %1 pixels a side, in "
                                             "Base64. Choose it in the window, under Ships.")
                               .arg(Look::greatestSpriteSide));
        look.sprite = std::make_shared<const std::string>(bytes.toStdString());
    }
}

void writeLook(Json& ship, const Look& look, const Look& base)
{
    if (look.silhouette != base.silhouette)
        ship["silhouette"] = silhouetteChoices[static_cast<std::size_t>(look.silhouette)].keyword;
    if (Look{base.silhouette, look.sprite} != base)
        ship["sprite"] =
            look.sprite ? Json(QByteArray::fromStdString(*look.sprite).toBase64().toStdString()) : Json();
}

} // namespace driftlab
