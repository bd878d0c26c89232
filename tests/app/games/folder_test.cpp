#include "import/folder/game_node.h"
#include "support/checks.h"
#include "support/files/games.h"
#include "support/suites.h"

#include <QBuffer>
#include <QDirIterator>
#include <QImage>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

const Json* namedIn(const Json& list, const std::string& name)
{
    const auto found = std::ranges::find_if(
        list, [&name](const Json& each) { return isSameName(each["name"].get<std::string>(), name); });
    return found == list.end() ? nullptr : &*found;
}

double flownValue(const Json& flown, const QString& key)
{
    if (key == "acceleration")
        return flownValue(flown, "ship.thrust") / flownValue(flown, "ship.mass");
    if (key.startsWith("mounts."))
        return flown["mounts"]
            .at(key.section('.', 1, 1).toInt())
            .at(key.section('.', 2).toStdString())
            .get<double>();
    return flown["values"].at(key.toStdString()).get<double>();
}

/// What differs from the file beside the sample's folder, which has the right reading.
QStringList misreadingsOf(const GameCopy& game, const QString& sample)
{
    const Json expected = parseJson(readText(DRIFTLAB_TESTS_FOLDER "/samples/games/" + sample + ".json"));
    Json flown = run({"values", game.presetPath(), "--json"}).json();
    const auto idOfWeapon = [&flown](const Json& name) {
        const Json* weapon = namedIn(flown["weapons"], name.get<std::string>());
        return weapon == nullptr ? Json() : weapon->at("id");
    };
    const auto holds = [&](const Json& found, const std::string& key, const Json& wanted) {
        if (key == "mounts")
            return std::ranges::is_permutation(
                found["mounts"], wanted, {}, [](const Json& mount) { return mount["weapon"]; }, idOfWeapon);
        return std::abs(flownValue(found, QString::fromStdString(key)) - wanted.get<double>()) <=
               1e-4 * std::abs(wanted.get<double>());
    };
    std::erase_if(flown["weapons"].get_ref<Json::array_t&>(),
                  [](const Json& each) { return each["id"] == "gun" || each["id"] == "missile"; });
    QStringList wrong;
    for (const char* kind : {"ships", "weapons"})
        for (const auto& [name, values] : expected[kind].items())
            for (const auto& [key, wanted] : values.items())
                if (const Json* found = namedIn(flown[kind], name);
                    found == nullptr || !holds(*found, key, wanted))
                    wrong += QString::fromStdString(std::string(name).append(":").append(key));
    return wrong;
}

std::map<QString, QByteArray> contentsOf(const QString& folder)
{
    std::map<QString, QByteArray> contents;
    for (QDirIterator paths(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         paths.hasNext();) {
        const QString path = paths.next();
        contents[path] = readBytes(path);
    }
    return contents;
}

} // namespace

/// What an import makes of a whole game's folder.
class FolderTest : public QObject {
    Q_OBJECT

private slots:
    void eachSampleGivesItsArmedRoster_data()
    {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<QStringList>("options");
        for (const char* sample : {"unity", "godot", "sheets", "keyed-json", "xml", "yaml", "indented"})
            QTest::newRow(sample) << sample << QStringList();
        for (const char* sample : {"sheets", "xml"})
            QTest::addRow("%s by structure", sample) << sample << QStringList{"--recipe", "structure"};
    }

    void eachSampleGivesItsArmedRoster()
    {
        QFETCH(const QString, sample);
        QFETCH(const QStringList, options);
        const GameCopy game(sample);
        const auto before = contentsOf(game.folder());
        const Result first = game.import(options);
        QVERIFY2(first.status == 0, qPrintable(first.err));
        QCOMPARE(misreadingsOf(game, sample), QStringList());
        QVERIFY(contentsOf(game.folder()) == before);

        const Preset imported = game.preset();
        QCOMPARE(game.import().json()["kept"], Json::array());
        QCOMPARE(run({"pull", game.presetPath(), "--json"}).json()["changes"], Json::array());
        QCOMPARE(game.push().json(), Json({{"changes", Json::array()}, {"warnings", Json::array()}}));
        QVERIFY(game.preset() == imported);
    }

    void variantsHaveBasesAndOutfitsAreParts()
    {
        const GameCopy unity("unity");
        unity.import();
        const Preset preset = unity.preset();
        QCOMPARE(preset.parameters.ships.back().base.text(), "Wren");
        QVERIFY(preset.linkedParameters().contains(Key("ship.hull", "wren_ace")));
        QVERIFY(!preset.linkedParameters().contains(Key("ship.max_speed", "wren_ace")));

        const GameCopy xml("xml");
        QCOMPARE(xml.import().json()["recipe"], "Naev");
        QCOMPARE(xml.value("ship.hull", "marten"), 45);
        QCOMPARE(xml.value("add.ship.hull", "slab_plating"), 55);
    }

    void aMountsPlaceNamesTheLineOfItsMuzzle()
    {
        const GameCopy game;
        addArmedRaider(game, {},
                       "[node name=\"Muzzle\" type=\"Marker2D\" parent=\".\"]\nposition = Vector2(0, -12)\n");
        const Json origins = game.import().json()["ships"][0]["origins"];
        const Json wanted{
            {"key", "mounts.0.position.0"}, {"value", 12}, {"file", "raider.tscn"}, {"line", 6}};
        const auto place =
            std::ranges::find_if(origins, [&](const Json& each) { return each["key"] == wanted["key"]; });
        QVERIFY(place != origins.end());
        for (const auto& [name, value] : wanted.items())
            QCOMPARE(place->at(name), value);
    }

    void eachValueNamesTheLineThatSetsIt()
    {
        const Json bastion = GameCopy("unity").import().json()["ships"][0];
        const auto shield = std::ranges::find_if(
            bastion["origins"], [](const Json& each) { return each["key"] == "shield.capacity"; });
        QVERIFY(shield != bastion["origins"].end());
        QCOMPARE(*shield, Json({{"key", "shield.capacity"},
                                {"value", 15},
                                {"file", "Assets/Scripts/Ship.cs"},
                                {"line", 9},
                                {"formula", "Ship.maxShield"}}));
    }

    void aRecipeThatGivesAnUnknownWeaponIsReported()
    {
        const GameCopy game;
        addBody(game, "raider", "var health = 9\nvar speed = 100\nvar turn_speed = 90\n");
        game.write("recipe.json",
                   R"({"format": "driftlab-recipe", "loadouts": [{"ship": "Raider", "weapons": ["pea"]}]})");
        QVERIFY(auditIn(game.import({"--recipe", game.folder() + "/recipe.json"}))
                    .contains("unresolved raider mounts"));
        QCOMPARE(game.weaponsOf("raider"), QStringList());
    }

    void aGameThatCountsInFramesDoesSoThroughout()
    {
        const GameCopy game;
        game.write("ships.ini",
                   "[kite]\nhp = 9\nmax_speed = 4\naccel = 0.1\nturn_rate = 3\nweapons = pea x2\n");
        game.write("weapons.ini", "[pea]\ndamage = 1\ncooldown = 12\nspeed = 10\nlifetime = 30\n");
        QVERIFY(auditIn(game.import()).contains("implausible kite ship.max_speed"));
        QCOMPARE(game.weaponsOf("kite"), (QStringList{"pea", "pea"}));
        QCOMPARE(game.value("ship.max_speed", "kite"), 240);
        QCOMPARE(game.value("ship.thrust", "kite"), 360);
        QCOMPARE(game.value("ship.turn_rate", "kite"), 180);
        QCOMPARE(game.value("gun.fire_rate", "pea"), 5);
        QCOMPARE(game.value("gun.muzzle_velocity", "pea"), 600);
        QCOMPARE(game.value("gun.lifetime", "pea"), 0.5);
    }

    void gunsSitWhereTheSceneHasThemAndTheSpriteComesAlong()
    {
        const GameCopy game;
        QImage picture(8, 4, QImage::Format_ARGB32);
        picture.fill(Qt::blue);
        picture.setPixelColor(7, 0, Qt::red); // the left of the nose
        QBuffer png;
        picture.save(&png, "PNG");
        game.write("art/hull.png", png.data());
        addBody(game, "bullet", "var speed = 500\nvar damage = 7\n");
        game.write("gun.gd",
                   "extends Node2D\nvar cooldown = 0.5\nvar bullet = preload(\"res://bullet.tscn\")\n");
        game.write("gun.tscn",
                   godotScene({"gun.gd"},
                              "[node name=\"Gun\" type=\"Node2D\"]\nscript = ExtResource(\"gun.gd\")\n"));
        addBody(
            game, "raider", "var health = 9\nvar speed = 100\n",
            "[node name=\"Look\" type=\"Sprite2D\" parent=\".\"]\ntexture = ExtResource(\"Art/Hull.png\")\n"
            "[node name=\"A\" parent=\".\" instance=ExtResource(\"gun.tscn\")]\nposition = Vector2(20, -6)\n"
            "[node name=\"Turret\" parent=\".\" instance=ExtResource(\"gun.tscn\")]\nposition = Vector2(10, "
            "6)\ncooldown = 2.0\n",
            {"gun.tscn", "Art/Hull.png"});
        game.import();
        const Parameters parameters = game.preset().parameters;
        const ShipDefinition& raider = parameters.ships.back();
        QCOMPARE(raider.mounts.size(), 2U);
        COMPARE_NEAR(raider.mounts[0].position, Vec2(20, 6));
        QCOMPARE(game.value("mounts.arc", "raider", 0), 0);
        QCOMPARE(game.value("mounts.arc", "raider", 1), 360);
        QCOMPARE(parameters.weaponOf(raider.mounts[0]).gun.fireRate, 2);
        QCOMPARE(parameters.weaponOf(raider.mounts[1]).gun.fireRate, 0.5);
        QVERIFY(raider.look.sprite != nullptr);
        const QImage sprite = QImage::fromData(QByteArray::fromStdString(*raider.look.sprite));
        QCOMPARE(sprite.size(), QSize(4, 8));
        QCOMPARE(sprite.pixelColor(0, 0), QColor(Qt::red));
    }

    void aSpriteWithFaultyMetadataComesAlongQuietly()
    {
        const GameCopy game;
        QImage picture(8, 4, QImage::Format_ARGB32);
        picture.fill(Qt::blue);
        QBuffer png;
        picture.save(&png, "PNG");
        constexpr qsizetype endOfHeader = 33;
        game.write("hull.png",
                   QByteArray(png.data()).insert(endOfHeader, QByteArray("\0\0\0\1iCCP?sum?", 13)));
        addBody(game, "raider", "var health = 9\nvar max_speed = 100\n",
                "[node name=\"Look\" type=\"Sprite2D\" parent=\".\"]\ntexture = ExtResource(\"hull.png\")\n",
                {"hull.png"});
        static std::atomic<int> messages;
        const QtMessageHandler usual =
            qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) { ++messages; });
        game.import();
        qInstallMessageHandler(usual);
        QCOMPARE(messages.load(), 0);
        QVERIFY(game.preset().parameters.ships.back().look.sprite != nullptr);
    }

    void theAuditListsEachKindOfDoubt()
    {
        const GameCopy game;
        game.write(
            "ships.json",
            R"([{"id": "kite", "hp": 9, "max_speed": 12, "accel": 20, "turn_rate": 90, "hit_radius": 1, "weapons": ["pea", "ghost"]},
                                     {"id": "tug", "hp": 9, "max_speed": 8, "accel": 20, "boost_force": 4, "weapons": ["pea"]}])");
        game.write("weapons.json",
                   R"([{"id": "pea", "damage": 1, "cooldown": 0.5, "speed": 0.4, "lifetime": 2}])");
        QCOMPARE(auditIn(game.import()),
                 (QStringList{"missing kite ship.reverse_thrust", "missing tug ship.turn_rate",
                              "missing tug ship.radius", "unresolved kite mounts",
                              "implausible pea gun.muzzle_velocity", "unmodelled tug boost_force"}));
        QCOMPARE(game.weaponsOf("kite"), QStringList{"pea"});
        QCOMPARE(game.value("ship.radius", "tug"), 1); // the game's, and not Driftlab's 10
    }

    void aDeletedWeaponLeavesItsMountEmpty()
    {
        const GameCopy game("unity");
        QVERIFY(QFile::remove(game.folder() + "/Assets/Data/Weapons/HeavyCannon.asset"));
        QVERIFY(auditIn(game.import()).contains("unresolved Bastion mounts"));
        QCOMPARE(game.weaponsOf("bastion"), QStringList{"PulseLaser"});
    }

    void aMisspeltWeaponOrParentIsReported()
    {
        const GameCopy game("keyed-json");
        game.replace("data/ships.json", "\"scattergun\": 1", "\"scatergun\": 1");
        game.replace("data/ships.json", R"("extends": "sloop")", R"("extends": "slop")");
        QCOMPARE(auditIn(game.import()).filter("unresolved"),
                 (QStringList{"unresolved pirate_chief mounts", "unresolved data/ships.json"}));
    }

    void aRingOrABrokenFileStopsNothingElse()
    {
        const GameCopy game("godot");
        game.write("a.tscn", godotScene({"b.tscn"}, "[node name=\"A\" instance=ExtResource(\"b.tscn\")]\n"));
        game.write("b.tscn", godotScene({"a.tscn"}, "[node name=\"B\" instance=ExtResource(\"a.tscn\")]\n"));
        game.write("broken.tres", "[gd_resource format=3]\n[resource]\n<<<<<<< HEAD\n");
        game.write("ring.json", R"({"x": {"extends": "y"}, "y": {"extends": "x"}})");
        const QStringList audit = auditIn(game.import());
        QCOMPARE(audit, (QStringList{"unresolved b.tscn", "unresolved broken.tres", "unresolved ring.json"}));
        QCOMPARE(misreadingsOf(game, "godot"), QStringList());
    }

    void scenesThatDoubleAtEachStepAreCutShort()
    {
        SKIP_UNDER_SANITIZERS();
        const GameCopy game("godot");
        for (int step = 0; step < 30; ++step) {
            const QByteArray next = "z" + QByteArray::number(step + 1) + ".tscn";
            game.write(
                QString("z%1.tscn").arg(step),
                godotScene(
                    {next},
                    "[node name=\"R\" type=\"Node\"]\n[node name=\"A\" parent=\".\" instance=ExtResource(\"" +
                        next + "\")]\n[node name=\"B\" parent=\".\" instance=ExtResource(\"" + next +
                        "\")]\n"));
        }
        VERIFY_CONTAINS(game.import().out, "more than the limit");
        QCOMPARE(misreadingsOf(game, "godot"), QStringList());
    }

    void cachesAndWhatLiesOutsideArePassedOver()
    {
        const GameCopy game("unity");
        const QByteArray stray = R"([{"id": "stray", "hp": 9, "max_speed": 8}])";
        game.write("Library/ships.json", stray);
        game.write(".godot/ships.json", stray);
        game.write("Assets/Text.shadergraph", stray);
        game.write("../outside/ships.json", stray);
        QVERIFY(QFile::link(game.besideIt("outside"), game.folder() + "/Assets/linked"));
        QVERIFY(QFile::link(game.besideIt("outside/ships.json"), game.folder() + "/Assets/linked.json"));
        game.import();
        QCOMPARE(game.ships(), (QStringList{"Bastion", "Wren", "wren_ace"}));
        game.write("Assets/ships.data", stray);
        game.import();
        QVERIFY(game.ships().contains("stray"));
    }

    void aRecipeIsSavedEditedAndUsedAgain()
    {
        const GameCopy game("keyed-json");
        const QString recipe = game.besideIt("recipe.json");
        QVERIFY(auditIn(game.import({"--save-recipe", recipe})).contains("missing sloop ship.radius"));
        QCOMPARE(auditIn(game.import({"--map", "sqrt(cargo * 10)=ship.radius"})), QStringList());
        game.import();
        QCOMPARE(game.value("ship.radius", "pirate_chief"), 10);

        game.replace("../recipe.json", R"("max_hp")", R"("max_hp + max_shields")");
        game.import({"--recipe", recipe});
        QCOMPARE(game.value("ship.hull", "sloop"), 85);

        game.replace("../recipe.json", "max_hp +", "system(max_hp) +");
        VERIFY_CONTAINS(game.import({"--recipe", recipe}).err, "ship.hull: this is not a formula");
        VERIFY_CONTAINS(game.import({"--recipe", "elite"}).err, "endless-sky, naev, starsector");
    }

    void aShotAndItsSubmunitionsAddUpAgainstHullAndShield()
    {
        const GameCopy game("indented");
        game.replace(
            "data/outfits.txt", R"("hull damage" 6)",
            "\"hull damage\" 6\n\t\t\"submunition\" \"Shard\" 3\n"
            "outfit \"Shard\"\n\tweapon\n\t\t\"lifetime\" 9\n\t\t\"hull damage\" 2\n\t\t\"shield damage\" 7");
        game.import();
        QCOMPARE(game.value("gun.damage", "popgun"), 6 + 3 * 2);
        QCOMPARE(game.value("gun.damage", "popgun") * game.value("gun.vs_shield", "popgun"), 9 + 3 * 7);
    }

    void aFolderWithNoShipsMakesNoPreset()
    {
        const GameCopy game;
        game.write("notes.txt", "Nothing here.\n");
        const Result result = game.import();
        QCOMPARE(result.status, 2);
        VERIFY_CONTAINS(result.err, "no ship or weapon was found");
        QVERIFY(!QFile::exists(game.presetPath()));
    }

    void anEmptyScriptOrProjectIsNamed()
    {
        const GameCopy game("godot");
        game.write("ships/ship.gd", "");
        game.write("project.godot", "");
        QCOMPARE(auditIn(game.import()).filter("unresolved"),
                 (QStringList{"unresolved project.godot", "unresolved ships/ship.gd"}));
    }
};

TEST_SUITE(FolderTest)
#include "folder_test.moc"
