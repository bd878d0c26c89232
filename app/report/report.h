#pragma once

#include "analysis/duels/matrix.h"
#include "analysis/goals/criterion.h"
#include "analysis/waves/difficulty.h"
#include "report/flight_picture.h"

namespace driftlab {

/// What a report is to be about.
struct ReportRequest {
    struct Earlier {
        QString name;
        Parameters parameters;
    };

    /// Whether the page is to describe the ship that is cast as the player, as well as the roster.
    bool isAboutOneShip() const;

    QString name;
    QString notes;
    Parameters parameters;
    std::optional<Earlier> earlier;
    TrialPlan trials; ///< its scenario may be null
    std::vector<Criterion> goals;
    DuelTerms terms;
    Id tag; ///< of the ships that are compared; empty for all
};

/// What was measured of one preset.
struct ReportSide {
    std::vector<Measurement> outcomes; ///< by place in metricTable(); all empty if it lacks the ship
    std::vector<Measurement> goals;
    Lineup lineup;
    ScoreMatrix matrix{0};
    std::optional<FlightTrace> flight;
    Difficulty difficulty; ///< has no curves unless the scenario has waves
};

struct Report {
    /// More would take hours.
    static constexpr std::size_t mostShipsInMatrix = 100;

    ReportRequest request;
    ReportSide present;
    std::optional<ReportSide> earlier;
};

/// Throws TickCancelled.
Report measureReport(ReportRequest request, const std::shared_ptr<DuelCache>& duels, const JobContext& job);

/// One HTML page that needs no other file.
QString reportPage(const Report& report);

} // namespace driftlab
