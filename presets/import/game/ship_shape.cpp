#include "import/game/ship_shape.h"

#include "import/finding/field_meanings.h"
#include "math/angles.h"

#include <QBuffer>
#include <QImageReader>
#include <QLoggingCategory>
#include <QRegularExpression>
#include <QTransform>

#include <mutex>
#include <numbers>

namespace driftlab {
namespace {

constexpr double quarterTurn = std::numbers::pi / 2;

/// Guns sit toward the nose; failing those, the scripts say which way it thrusts.
Heading guessedNoseOf(const Found& ship)
{
    Vec2 sum(0.0);
    double reach = 0;
    for (const FoundMount& mount : ship.mounts) {
        const Vec2 position = mount.pose.value_or(NodePose()).position;
        sum += position;
        reach += glm::length(position);
    }
    if (glm::length(sum) > reach / 4 &&
        std::max(std::abs(sum.x), std::abs(sum.y)) > 2 * std::min(std::abs(sum.x), std::abs(sum.y)))
        return static_cast<Heading>((std::lround(std::atan2(sum.y, sum.x) / quarterTurn) + 4) % 4);
    static const QRegularExpression right(QStringLiteral(
        R"(transform \. (x|right)\b|Vector2 \. (RIGHT|Right) \. [rR]otated|look_at|from_angle)"));
    static const QRegularExpression up(
        QStringLiteral(R"(transform \. (y|up|forward)\b|Vector2 \. (UP|Up) \. [rR]otated|Vector2 \( 0 , -)"));
    qsizetype votesForRight = 0;
    ship.view.forEachNode([&](const GameNode& node) {
        if (const QString code = node.script == nullptr ? QString() : node.script->code(); !code.isEmpty())
            votesForRight += code.count(right) - code.count(up);
    });
    return votesForRight > 0 ? Heading::Right : Heading::Up;
}

/// In degrees. The quarter turn that the guns have in common only suits the way that their shots are drawn.
double sharedTurnOf(std::span<const FoundMount> mounts)
{
    Vec2 sum(0.0);
    for (const FoundMount& mount : mounts)
        sum += directionOf(mount.pose.value_or(NodePose()).angle / radiansPerDegree);
    return glm::length(sum) < 0.01 ? 0 : 90 * static_cast<double>(std::lround(angleOf(sum) / 90));
}

/// A data file may leave out the folder of pictures, the suffix, or the number of the first frame.
const FolderFile* pictureOf(const GameValue& value, const Game& game)
{
    constexpr std::string_view wholePicture =
        "21300000"; // Unity's id for a sprite that is not one of a sheet
    if (value.reference != nullptr)
        return value.reference->target.empty() || value.reference->target == wholePicture ? game.fileOf(value)
                                                                                          : nullptr;
    if (value.text.empty())
        return nullptr;
    for (const char* ending : {"", ".png", "-0.png", "-00.png"})
        for (const char* start : {"", "images/"})
            if (const FolderFile* file =
                    game.folder().find(start + std::string(value.text) + ending, {}, *value.file))
                return file;
    return nullptr;
}

/// From its header alone.
QSize sizeOfPng(const QString& path)
{
    constexpr qint64 sizeAt = 16; // bytes into the file
    QFile file(path);
    QDataStream stream(&file);
    QSize size;
    if (file.open(QIODevice::ReadOnly) && file.seek(sizeAt))
        stream >> size;
    return size;
}

/// The outermost, and how it is turned within the ship.
std::pair<const FolderFile*, double> findPicture(const Found& ship, const Game& game)
{
    if (ship.view.type.ends_with("3D"))
        return {};
    std::vector<std::pair<const GameNode*, double>> waiting{{&ship.view, 0}};
    for (std::size_t next = 0; next < waiting.size(); ++next) {
        const auto [node, angle] = waiting[next];
        const bool isASheet = node->numberOf("hframes", 1) * node->numberOf("vframes", 1) > 1 ||
                              node->value("region_enabled") != nullptr;
        if (isASheet ||
            (next > 0 && nameHas(node->name, "flame thrust thruster engine exhaust shield shadow glow trail "
                                             "particle bar icon muzzle explosion light")))
            continue;
        for (const GameValue& value : node->values) {
            const bool namesOne = std::ranges::any_of(
                std::array{"texture", "m_Sprite", "sprite", "spriteName", "shipSprite", "image"},
                [&value](const char* name) { return isSameName(value.name, name); });
            const FolderFile* file = namesOne && (value.name != "texture" || node->type.empty() ||
                                                  node->type == "Sprite" || node->type == "Sprite2D")
                                         ? pictureOf(value, game)
                                         : nullptr;
            if (file != nullptr && file->path.endsWith(QLatin1String(".png"), Qt::CaseInsensitive))
                return {file, angle};
        }
        for (const GameNode& child : node->children)
            waiting.emplace_back(&child, angle + child.pose.angle);
    }
    return {};
}

} // namespace

void settleFacings(FoundRoster& roster, ImportRecipe& recipe)
{
    std::map<QString, RecipeFacing> known;
    for (const RecipeFacing& facing : recipe.facings)
        known[foldedName(facing.ship)] = facing;
    const auto canBeMoved = [](const FoundMount& mount) {
        return mount.pose && !(mount.pose->fields.empty() && mount.pose->turns.empty());
    };
    for (Found& ship : roster) {
        if (ship.role != Role::Ship)
            continue;
        const auto kept = known.find(foldedName(ship.id));
        ship.facing = kept != known.end()
                          ? kept->second
                          : RecipeFacing{ship.id, guessedNoseOf(ship), sharedTurnOf(ship.mounts)};
        if (kept == known.end() && std::ranges::any_of(ship.mounts, canBeMoved))
            recipe.facings.push_back(ship.facing);
    }
}

std::vector<NodePose> mountPosesOf(const Found& ship)
{
    const NodePose towardTheNose{.angle = -static_cast<int>(ship.facing.nose) * quarterTurn};
    std::vector<NodePose> poses;
    for (const FoundMount& mount : ship.mounts) {
        const NodePose own = mount.pose.value_or(NodePose());
        NodePose& pose = poses.emplace_back(towardTheNose * own);
        for (double* part : {&pose.position.x, &pose.position.y})
            *part = std::abs(*part) < 1e-6 * glm::length(own.position) ? 0 : *part;
        pose.angle = own.angle - ship.facing.ahead * radiansPerDegree;
    }
    return poses;
}

std::optional<SpriteSource> spriteOf(const Found& ship, const Game& game)
{
    const auto [file, angle] = findPicture(ship, game);
    if (file == nullptr)
        return std::nullopt;
    return SpriteSource{game.folder().absolutePathOf(*file),
                        static_cast<int>(std::lround(std::remainder(angle / quarterTurn, 4))) + 1 -
                            static_cast<int>(ship.facing.nose)};
}

std::shared_ptr<const std::string> loadSprite(const SpriteSource& source)
{
    constexpr int side = Look::greatestSpriteSide / 2; // a preset may hold hundreds
    // Much art has a colour profile that libpng complains of. Qt passes that on at a level that varies by
    // version.
    static std::once_flag quietened;
    std::call_once(quietened, &QLoggingCategory::setFilterRules,
                   QStringLiteral("qt.gui.imageio=false\nqt.gui.icc=false"));
    QImage image = QImageReader(source.path, "png").read();
    if (image.isNull())
        return nullptr;
    if (std::max(image.width(), image.height()) > side)
        image = image.scaled(image.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1}),
                             Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    image =
        image.transformed(QTransform().rotate(-90 * source.quarterTurns)).convertedTo(QImage::Format_ARGB32);
    QBuffer png; // of the pixels alone, without the file's metadata
    QImage(image.constBits(), image.width(), image.height(), image.bytesPerLine(), image.format())
        .save(&png, "PNG");
    return std::make_shared<const std::string>(png.data().toStdString());
}

GameNode spriteSizeOf(const Found& ship, const Game& game)
{
    const FolderFile* file = findPicture(ship, game).first;
    const QSize size = file == nullptr ? QSize() : sizeOfPng(game.folder().absolutePathOf(*file));
    if (size.isEmpty())
        return {};
    return {.values = {{"sprite_width", file, 0, size.width()}, {"sprite_height", file, 0, size.height()}}};
}

} // namespace driftlab
