#include "math/random.h"
#include "model/table/key.h"
#include "support/suites.h"
#include "support/verdicts/random_roster.h"

#include <QTest>

using namespace driftlab;
using namespace driftlab::testing;

class SharedListTest : public QObject {
    Q_OBJECT

private slots:
    void copiesActAsVectorsDo()
    {
        std::array<SharedList<int>, 3> lists;
        std::array<std::vector<int>, 3> vectors;
        Random random(1, Random::Stream::Search);
        const auto anyBelow = [&random](std::size_t count) {
            return static_cast<std::size_t>(random.uniform(0, static_cast<double>(count)));
        };
        for (int step = 0; step < 3000; ++step) {
            const std::size_t one = anyBelow(3);
            const std::size_t other = anyBelow(3);
            const auto place = static_cast<std::ptrdiff_t>(anyBelow(lists[one].size()));
            const auto onBoth = [&](auto change) {
                change(lists);
                change(vectors);
            };
            switch (lists[one].empty() ? 0 : anyBelow(5)) {
            case 0:
                onBoth([&](auto& all) { all[one].insert(all[one].begin() + place, {step, -step}); });
                break;
            case 1:
                onBoth([&](auto& all) { all[one].erase(all[one].begin() + place); });
                break;
            case 2:
                onBoth([&](auto& all) { all[one].begin()[place] = step; });
                break;
            case 3:
                onBoth([&](auto& all) { all[one] = all[other]; });
                break;
            default:
                lists[one].share();
            }
            QVERIFY(std::ranges::equal(std::as_const(lists), vectors, std::ranges::equal));
            QCOMPARE(lists[one] == lists[other], vectors[one] == vectors[other]);
        }
    }

    void aReferenceThatIsHeldDoesNotWriteIntoALaterCopy()
    {
        SharedList<int> list{1};
        list.share();
        int& item = list[0];
        const SharedList<int> copy = list;
        item = 2;
        QCOMPARE(copy[0], 1);
        QCOMPARE(list[0], 2);
    }

    void anEditOfOneShipLeavesTheOthersShared()
    {
        Parameters roster = randomRoster(1, 6);
        roster.share();
        const Parameters before = roster;
        Key("ship.hull", before.ships[3].id).set(roster, 999);
        Key("mounts.arc", before.ships[3].id).set(roster, 33);
        for (std::size_t ship = 0; ship < before.ships.size(); ++ship)
            QCOMPARE(&std::as_const(roster).ships[ship] == &before.ships[ship], ship != 3);
    }
};

TEST_SUITE(SharedListTest)
#include "shared_list_test.moc"
