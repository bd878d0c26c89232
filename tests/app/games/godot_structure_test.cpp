#include "support/checks.h"
#include "support/files/games.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

/// The ways in which Godot games put their ships together from components and resources.
class GodotStructureTest : public QObject {
    Q_OBJECT

    /// A resource of the class `name`, whose script has those members.
    static void addResource(const GameCopy& game, const QByteArray& name, const QByteArray& members)
    {
        game.write(name + ".gd", "extends Resource\nclass_name " + name + '\n' + members);
        game.write(name + ".tres", "[gd_resource format=3]\n[ext_resource path=\"res://" + name +
                                       ".gd\" id=\"1\"]\n[resource]\nscript = ExtResource(\"1\")\n");
    }

    /// A ship whose own script has no shot.
    static void addRaiderWithASpawner(const GameCopy& game, const QByteArray& nodes)
    {
        addBody(game, "bullet", "var speed = 500\nvar damage = 7\n");
        game.write("spawner.gd", "extends Node2D\nvar scene = preload(\"res://bullet.tscn\")\n");
        game.write("mover.gd", "extends Node\n@export var speed = 20\n");
        addBody(game, "raider", "var health = 9\nvar speed = 100\n", nodes, {"spawner.gd", "mover.gd"});
    }

private slots:
    void aLevelThatAShipLoadsIsNotItsWeapon()
    {
        const GameCopy game;
        addArmedRaider(game, "var ending = preload(\"res://level.tscn\")\n");
        addBody(game, "hero",
                "var bullet = preload(\"res://bullet.tscn\")\nfunc _process(delta):\n"
                "\tposition += Input.get_vector(\"a\", \"d\", \"w\", \"s\") * pace() * delta\n");
        game.write("level.tscn",
                   godotScene({"hero.tscn"}, "[node name=\"Level\" type=\"Node2D\"]\n[node name=\"Hero\" "
                                             "parent=\".\" instance=ExtResource(\"hero.tscn\")]\n"));
        game.import();
        QCOMPARE(game.ships(), (QStringList{"hero", "raider"}));
        QCOMPARE(game.weaponsOf("raider").size(), 1);
    }

    void aRowThatPairsTwoShipsIsNone()
    {
        const GameCopy game;
        addResource(game, "Kite", "var max_health = 4\nvar max_speed = 90\n");
        addResource(game, "Barge", "var max_health = 40\nvar max_speed = 20\n");
        game.write("menu.gd",
                   "extends Control\nconst SIDES = {\n"
                   "\"North\": {\"ship\": \"res://Kite.tres\", \"rival\": \"res://Barge.tres\"},\n"
                   "\"South\": {\"ship\": \"res://Barge.tres\", \"rival\": \"res://Kite.tres\"}}\n");
        game.import();
        QCOMPARE(game.ships(), (QStringList{"Barge", "Kite"}));
    }

    void aStateThatMovesAndFiresDoesNotSlowItsShot()
    {
        const GameCopy game;
        QByteArray nodes =
            scriptedNode("Mover", "Node", "mover.gd") + scriptedNode("Spawner", "Node2D", "spawner.gd");
        nodes.replace("parent=\".\"", "parent=\"ShootState\"");
        addRaiderWithASpawner(game, "[node name=\"ShootState\" type=\"Node\" parent=\".\"]\n" + nodes);
        game.import();
        QCOMPARE(game.value("gun.muzzle_velocity", game.weaponsOf("raider").value(0)), 500);
        QCOMPARE(game.value("ship.max_speed", "raider"), 100);
    }

    void theSourcesOfAShipsShotsAreMuzzles()
    {
        const GameCopy game;
        addRaiderWithASpawner(game, scriptedNode("Spawner", "Node2D", "spawner.gd") +
                                        "[node name=\"BulletSourceLeft\" type=\"Marker2D\" parent=\".\"]\n"
                                        "[node name=\"BulletSourceRight\" type=\"Marker2D\" parent=\".\"]\n");
        VERIFY_CONTAINS(game.import().out, "2 muzzles");
    }

    void aResourcesHealthCountsOnlyIfAScriptReadsIt()
    {
        const GameCopy game;
        addResource(game, "Breed", "@export var health = 4\n");
        game.write("vitals.gd", "extends Node\nclass_name Vitals\n@export var health = 1\n");
        addArmedRaider(game,
                       "var breed: Breed = preload(\"res://Breed.tres\")\n"
                       "@onready var vitals: Vitals = $Vitals\nfunc hurt():\n\tvitals.health -= 1\n",
                       scriptedNode("Vitals", "Node", "vitals.gd"), {"vitals.gd"});
        game.replace("raider.gd", "var health = 9\n", "");
        game.import();
        QCOMPARE(game.value("ship.hull", "raider"), 1);

        game.replace("raider.gd", "func hurt",
                     "func _ready():\n\tvar own = breed\n\tvitals.health = own.health\nfunc hurt");
        QFile::remove(game.presetPath());
        game.import();
        QCOMPARE(game.value("ship.hull", "raider"), 4);
    }

    void ammunitionWithARateAndACooldownIsAMagazine()
    {
        const GameCopy game;
        addResource(game, "Gatling",
                    "var fire_rate = 20.0\nvar ammo = 30\nvar cooldown = 2.0\nvar damage = 3\n"
                    "var projectile_speed = 900\n");
        addBody(game, "raider",
                "var health = 9\nvar speed = 100\nvar weapon = preload(\"res://Gatling.tres\")\n");
        game.import();
        QCOMPARE(game.value("gun.fire_rate", "Gatling"), 20);
        QCOMPARE(game.value("gun.magazine", "Gatling"), 30);
        QCOMPARE(game.value("gun.reload", "Gatling"), 2);
        QCOMPARE(game.value("gun.ammo", "Gatling"), 0);
    }

    void aGunsAccuracyIsInTheAudit()
    {
        const GameCopy game;
        game.write("cannon.gd", "extends Node2D\nvar fire_rate = 2\nvar accuracy_degrees = 5\n"
                                "var bullet = preload(\"res://bullet.tscn\")\n");
        addBody(game, "bullet", "var speed = 500\nvar damage = 7\n");
        addBody(game, "raider", "var health = 9\nvar speed = 100\n",
                scriptedNode("Cannon", "Node2D", "cannon.gd"), {"cannon.gd"});
        QCOMPARE(auditIn(game.import()).filter("accuracy_degrees").size(), 1);
    }
};

TEST_SUITE(GodotStructureTest)
#include "godot_structure_test.moc"
