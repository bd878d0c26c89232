#include "bench/runners.h"

#include "arena/drawing/picture.h"
#include "arena/framing.h"
#include "live/stepper.h"

namespace driftlab::bench {
namespace {

constexpr QSize viewSize{1600, 900};

struct Easel {
    std::shared_ptr<const Frame> frame;
    Camera camera;
    Picture picture;
    QImage plain{viewSize, QImage::Format_RGB32};
    QImage screen{viewSize, QImage::Format_RGB32}; ///< stands for the window's backing store

    void paintView()
    {
        picture.paint(*frame, camera,
                      {.controls = QStringLiteral("WASD thrust, mouse aim, click or Space fire")});
        QPainter(&screen).drawImage(0, 0, picture.image());
    }

    void paintPlain()
    {
        plain.fill(Qt::black);
        auto* const pixels = reinterpret_cast<QRgb*>(plain.bits());
        for (const Vec2 shot : frame->shots) {
            const QPointF at = camera.toScreen(shot);
            if (at.x() >= 0 && at.x() < viewSize.width() && at.y() >= 0 && at.y() < viewSize.height())
                pixels[static_cast<qsizetype>(at.y()) * viewSize.width() + static_cast<qsizetype>(at.x())] =
                    qRgb(255, 255, 255);
        }
        QPainter(&screen).drawImage(0, 0, plain);
    }
};

} // namespace

void addPaintingRunners(std::vector<Runner>& runners, std::uint32_t shots)
{
    Stepper stepper({}, std::make_shared<const Scenario>(sceneScenario(testing::SceneKind::Uniform, shots)));
    stepper.setPilot(Input{.thrust = {1, 0}, .aim = {.mode = Aim::Mode::Lead}, .held = Trigger::Primary});
    for (int tick = 0; tick < 30; ++tick)
        stepper.step();

    const auto easel = std::make_shared<Easel>();
    easel->frame = stepper.frame();
    easel->camera.setViewport(viewSize);
    easel->camera.fit(wholeScene(*easel->frame));
    const std::size_t targets = easel->frame->targets().size();
    runners.push_back({"uniform", shots, targets, "paint_view", [easel] { easel->paintView(); }});
    runners.push_back({"uniform", shots, targets, "paint_plain", [easel] { easel->paintPlain(); }});
}

} // namespace driftlab::bench
