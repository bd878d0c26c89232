#pragma once

#include "import/folder/scripts/script_bursts.h"
#include "import/folder/scripts/script_rays.h"
#include "import/folder/scripts/script_uses.h"

#include <deque>
#include <map>
#include <set>

namespace driftlab {

/// A GDScript or C# class: its defaults, and its code as far as that shows what a field is for.
class GameScript {
public:
    /// The file must have been read.
    explicit GameScript(const FolderFile& file);
    GameScript(const GameScript&) = delete;
    GameScript& operator=(const GameScript&) = delete;

    const std::string& name() const { return m_name; }
    const FolderFile& file() const { return *m_file; }

    /// The class or the path that it extends, as it spells that.
    const std::string& baseName() const { return m_baseName; }
    const GameScript* base() const { return m_base; }
    /// At any remove.
    bool inherits(const GameScript& other) const;
    /// False, and does nothing, if that would close a ring.
    bool setBase(const GameScript* base);

    /// The loaded scenes that its handlers of signals make, by handler.
    using Spawns = std::map<QString, GameValue>;
    Spawns spawns() const;
    /// Takes those that its own signals make as if it had loaded them, since a level often fires its ships'
    /// shots.
    void adopt(const Spawns& spawns);

    /// By the names that other scripts know them by.
    using Classes = std::map<std::string, const GameScript*>;
    /// Takes the values that it uses of other classes and of autoloads, and notes which of them it gets shots
    /// from.
    void borrowFrom(const Classes& classes);
    /// The pools and managers that it or a base of it gets shots from.
    std::set<const GameScript*> shotSuppliers() const;

    /// A class that a script makes an object of.
    struct Helper {
        std::string field; ///< that holds the object from the start; empty if none does
        const GameScript* script = nullptr;
    };
    /// `loaded` gives the script that one of its values loads, or null.
    void findHelpers(const Classes& classes,
                     const std::function<const GameScript*(const GameValue&)>& loaded);
    /// With those of its bases.
    std::vector<Helper> helpers() const;

    /// Gives the node each value that it lacks and that this class or a base of it declares or loads, and
    /// marks what their code uses the node's numbers as. A number that they set at the start replaces the
    /// node's, and a field that they then copy another to is dropped.
    void addDefaultsTo(GameNode& node) const;

    /// The statements that mention the name, in any letter case, besides its declaration.
    QStringList usesOf(std::string_view field) const;

    /// Whether that is a private field of a C# class, and nothing but its declaration mentions it.
    bool neverReads(std::string_view field) const;

    /// Whether it or a helper uses the field, and only in the functions that the engine calls as something
    /// touches its object.
    bool usesOnlyOnContact(std::string_view field) const;

    /// The type of a field of it or of a base, if that is called a kind of weapon, as an enum `WeaponType`
    /// is, or is a list of such. Otherwise empty.
    std::string_view weaponEnumOf(std::string_view field) const;

    /// Whether it or a base of it gives that field a number, and declares it so that Unity does not load it
    /// from a prefab.
    bool isUnserialised(std::string_view field) const;

    // Each of these holds if it does of a base.
    bool readsControls() const { return m_readsControls || (m_base != nullptr && m_base->readsControls()); }
    /// Whether it moves what it is on.
    bool moves() const { return m_moves || (m_base != nullptr && m_base->moves()); }
    /// Whether it has a function for being hurt or killed, or for being touched by a shot.
    bool takesHits() const { return m_takesHits || (m_base != nullptr && m_base->takesHits()); }
    /// Its own, or else that of a base.
    RayFire rayFire() const;

    /// Its code and that of its bases, a line for a line, with one blank between tokens and no comments.
    QString code() const;
    /// Without that of its bases.
    const QString& ownCode() const { return m_code; }

private:
    void addLoadedFiles();
    void listUnserialised();

    const FolderFile* m_file;
    std::string m_name;
    std::string m_baseName;
    const GameScript* m_base = nullptr;
    QString m_code;
    QString m_foldedCode;
    bool m_readsControls;
    bool m_moves;
    bool m_takesHits;
    RayFire m_rayFire;
    std::vector<NumberUse> m_uses;
    std::optional<ScriptBurst> m_burst;
    WeaponEnums m_weaponEnums;
    std::vector<GameValue> m_setUpValues;
    std::map<std::string, std::string> m_setUpCopies;
    std::set<const GameScript*> m_suppliers;
    std::vector<Helper> m_helpers;
    std::deque<GameReference> m_loads;
    GameNode m_defaults;
    std::set<std::string_view> m_unserialised;
};

} // namespace driftlab
