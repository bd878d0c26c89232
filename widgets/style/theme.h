#pragma once

#include <QColor>
#include <QIcon>

class QApplication;

namespace driftlab::theme {

inline constexpr QColor space{0x0a, 0x0e, 0x15};
inline constexpr QColor panel{0x17, 0x1d, 0x28};
inline constexpr QColor control{0x22, 0x2b, 0x3b};
inline constexpr QColor outline{0x2e, 0x39, 0x4d};
inline constexpr QColor grid{0x13, 0x19, 0x24};
inline constexpr QColor text{0xdc, 0xe3, 0xee};
inline constexpr QColor faint{0x8b, 0x98, 0xad};

inline constexpr QColor ship{0x4c, 0xc5, 0xf0};
inline constexpr QColor velocity{0x5c, 0xd6, 0x8a};
inline constexpr QColor impact{0xff, 0xb4, 0x45};
inline constexpr QColor shot{0xff, 0xf0, 0xc4};
inline constexpr QColor target{0xff, 0x6b, 0x6b};
inline constexpr QColor hostileFire{0xff, 0x8a, 0x70};
inline constexpr QColor shield{0x7f, 0xdc, 0xff};
inline constexpr QColor lock{0xb7, 0x92, 0xff};
inline constexpr QColor ability{0x6e, 0xf0, 0xd2};
inline constexpr QColor status{0xf5, 0x8a, 0xe0};
inline constexpr QColor ghost{0xa9, 0xb4, 0xc6};

/// Team 0 is the flown ship's, and team 1 the targets'. Past a few more, the colours come round again.
QColor team(unsigned number);

/// `colour` at an opacity from 0 to 1.
QColor faded(QColor colour, double opacity);

/// The colour that is `share` of the way from one to the other.
QColor mixed(const QColor& from, const QColor& to, double share);

/// One of those in the folder `icons`, by its file's name.
QIcon icon(const char* name);

/// Gives the whole application the dark look that the view and the charts are drawn to match.
void apply(QApplication& application);

} // namespace driftlab::theme
