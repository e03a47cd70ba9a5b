#pragma once

namespace life::choice {

/// The time, in seconds, that may go into trying the engine that is not in use.
///
/// Trials earn a small share of the time that the engine in use takes, and a smaller one the worse
/// they have gone. HashLife starts slowly and can end thousands of times faster, so it may also
/// borrow against the time that the rest of the run would take on tiles.
class Allowance {
public:
    /// The time since the world was loaded, trials included.
    double elapsed() const { return elapsed_; }
    double available(double seconds_to_come) const;
    /// How long a new trial may go on before it counts as lost.
    double trial_length(double setup_seconds, double seconds_to_come) const;

    void earn(double seconds);
    void spend(double seconds);
    /// Adds time that need not be earned.
    void grant(double seconds) { credit_ += seconds; }

    /// `closeness` is the challenger's speed as a fraction of the leader's.
    void note_loss(double closeness);
    void note_prospects(double closeness);
    void note_switch();

private:
    static constexpr double largest_share = 0.12;
    static constexpr double first_length = 1e-3;

    double loan(double seconds_to_come) const;

    double elapsed_ = 0;
    double credit_ = 0;
    double share_ = largest_share;
    double length_ = first_length;
};

} // namespace life::choice
