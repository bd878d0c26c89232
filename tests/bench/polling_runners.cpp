#include "bench/runners.h"

#include "bench/peers.h"
#include "live/stepper.h"
#include "sim/tick.h"
#include "support/allocations.h"
#include "support/scenes/scenes.h"

namespace driftlab::bench {
namespace {

using testing::Field;
using testing::SceneKind;

constexpr int settlingTicks = 20;

/// What the polling methods of one scene share. Each turn starts from the same bodies.
struct Track {
    Track(SceneKind sceneKind, std::uint32_t shots)
        : kind(sceneKind), shotCount(shots), start(kind, shots), field(start)
    {
    }

    Runner runner(const char* method, std::function<void()> step) const
    {
        return {std::string(nameOf(kind)), shotCount, start.targets.size(), method, std::move(step)};
    }

    void check(const std::string& method)
    {
        std::vector<Contact> sorted(found.begin(), found.end());
        for (Contact& contact : sorted) // the product reorders its shots
            contact.projectile = static_cast<std::uint32_t>(field.shots.serials()[contact.projectile]);
        std::ranges::sort(sorted);
        if (!reference)
            reference = sorted;
        else if (sorted != *reference)
            throw std::runtime_error(method + " found other contacts than driftlab in the scene " +
                                     std::string(nameOf(kind)));
    }

    SceneKind kind;
    std::size_t shotCount;
    Field start;
    Field field;
    std::span<const Contact> found;
    std::optional<std::vector<Contact>> reference;
};

/// With no `poll` it only moves the bodies.
Runner pollingRunner(const std::shared_ptr<Track>& track, const char* method, const Poll& poll)
{
    Runner runner = track->runner(method, [track, poll] {
        if (poll)
            track->found = poll();
        track->field.move();
    });
    runner.before = [track] { track->field = track->start; };
    runner.age = [track] { // to halfway between two gatherings, when their order is as stale as on average
        for (int tick = 1; tick < ShotPool::ticksBetweenGatherings / 2; ++tick)
            track->field.move();
    };
    if (poll)
        runner.after = [track, method] { track->check(method); };
    return runner;
}

Runner productRunner(const std::shared_ptr<Track>& track, const char* name, PollingMethod method,
                     unsigned threads = 1)
{
    const auto workspace = std::make_shared<Workspace>(Executor{&testing::poolOf(threads)});
    Runner runner =
        pollingRunner(track, name, [&field = track->field, method, workspace]() -> std::span<const Contact> {
            return workspace->poller.poll(field.query(), {.method = method}, workspace->interrupt);
        });
    if (track->shotCount >= ShotPool::leastToGather) {
        runner.upkeep = [&field = track->field, workspace] {
            field.shots.gather(workspace->gathering);
            workspace->poller.gatherTargets(field.targets);
        };
        runner.stepsPerUpkeep = ShotPool::ticksBetweenGatherings;
    }
    return runner;
}

/// The setting with which `pollWith` makes the fastest poll.
template <typename Setting, typename Make>
Setting fastestOf(const std::shared_ptr<Track>& track, const std::vector<Setting>& settings, Make pollWith)
{
    std::vector<Runner> trials;
    for (const Setting setting : settings) {
        trials.push_back(pollingRunner(track, "trial", pollWith(setting)));
        trials.back().after = nullptr;
    }
    race(trials, 2);
    return settings[std::ranges::min_element(trials, {}, &Runner::ms) - trials.begin()];
}

/// Each is tuned on the same scene, but at no more than 100,000 shots, beyond which only its extent grows.
void addPeers(std::vector<Runner>& runners, const std::shared_ptr<Track>& track)
{
    const auto trial = std::make_shared<Track>(
        track->kind, static_cast<std::uint32_t>(std::min<std::size_t>(track->shotCount, 100'000)));
    const Field& sample = trial->field;
    const std::vector<double> cellSizes{12, 16, 24, 32, 48, 64, 96};

    const double hashCell =
        fastestOf(trial, cellSizes, [&](double size) { return chipmunkPoll(sample, size, 10); });
    const int cellsPerTarget =
        fastestOf<int>(trial, {5, 10, 30}, [&](int cells) { return chipmunkPoll(sample, hashCell, cells); });
    runners.push_back(pollingRunner(track, "chipmunk", chipmunkPoll(track->field, hashCell, cellsPerTarget)));

    const auto leafSize = fastestOf<std::size_t>(
        trial, {4, 10, 20, 40, 80}, [&](std::size_t size) { return nanoflannPoll(sample, size); });
    runners.push_back(pollingRunner(track, "nanoflann", nanoflannPoll(track->field, leafSize)));

    const double gridCell =
        fastestOf(trial, cellSizes, [&](double size) { return textbookGridPoll(sample, size); });
    runners.push_back(pollingRunner(track, "textbook_grid", textbookGridPoll(track->field, gridCell)));
}

Runner tickRunner(const Track& track, const char* method, unsigned threads, bool armed)
{
    Parameters parameters;
    Input input;
    if (armed) {
        parameters.missile().launch = Launch::Auto;
        parameters.player().lockOn.radius = 1000;
        input = {.aim = {.mode = Aim::Mode::Lead}, .held = Trigger::Primary};
    }
    const auto scenario = std::make_shared<const Scenario>(
        sceneScenario(track.kind, static_cast<std::uint32_t>(track.shotCount)));
    const auto world = std::make_shared<World>(parameters, scenario);
    const auto workspace = std::make_shared<Workspace>(Executor{&testing::poolOf(threads)});
    const auto step = [input, world, workspace] {
        world->ships.front().input = input;
        tick(*world, *workspace);
    };
    for (int settled = 0; settled < settlingTicks; ++settled)
        step();
    // A whole round from one gathering to the next, which a median of single ticks would leave
    // out.
    const int ticks = track.shotCount < ShotPool::leastToGather ? 1 : ShotPool::ticksBetweenGatherings;
    Runner runner = track.runner(method, [step, ticks] {
        for (int each = 0; each < ticks; ++each)
            step();
    });
    runner.ticksPerStep = ticks;
    return runner;
}

double bytesWithFrames(const Scenario& scenario)
{
    const std::int64_t before = testing::liveBytes();
    Stepper stepper({}, std::make_shared<const Scenario>(scenario));
    std::array<std::shared_ptr<const Frame>, 3> frames;
    for (auto& frame : frames) {
        stepper.step();
        frame = stepper.frame();
    }
    return static_cast<double>(testing::liveBytes() - before);
}

} // namespace

void addPollingRunners(std::vector<Runner>& runners, SceneKind kind, std::uint32_t shots, Methods methods)
{
    const auto track = std::make_shared<Track>(kind, shots);
    const unsigned threads = std::thread::hardware_concurrency();
    runners.push_back(productRunner(track, "driftlab", PollingMethod::Grid));
    if (methods.allPairs)
        runners.push_back(productRunner(track, "all_pairs", PollingMethod::AllPairs));
    if (methods.peers) {
        runners.push_back(pollingRunner(track, "floor", nullptr));
        addPeers(runners, track);
    }
    if (methods.ticks)
        runners.push_back(tickRunner(*track, "driftlab_tick", 1, false));
    if (kind == SceneKind::Uniform) {
        runners.push_back(tickRunner(*track, "driftlab_tick_armed", 1, true));
        runners.push_back(productRunner(track, "driftlab_threads", PollingMethod::Grid, threads));
        runners.push_back(tickRunner(*track, "driftlab_tick_threads", threads, false));
    }
}

MemoryUse measureMemory(std::uint32_t shots)
{
    Scenario scenario = sceneScenario(SceneKind::Uniform, shots);
    const std::int64_t before = testing::liveBytes();
    World world({}, std::make_shared<const Scenario>(scenario));
    Workspace workspace;
    for (int settled = 0; settled < settlingTicks; ++settled)
        tick(world, workspace);
    const std::int64_t allocationsBefore = testing::allocationCount();
    for (int steady = 0; steady < 100; ++steady)
        tick(world, workspace);
    MemoryUse use{.bytesPerShot = static_cast<double>(testing::liveBytes() - before) / shots,
                  .allocations = testing::allocationCount() - allocationsBefore};

    const double single = bytesWithFrames(scenario);
    scenario.barrages.front().count += shots;
    use.bytesPerShotWithFrames = (bytesWithFrames(scenario) - single) / shots;
    return use;
}

} // namespace driftlab::bench
