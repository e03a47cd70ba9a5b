#pragma once

namespace life::choice {

/// From 0 to 1: whether a run of this length is worth trying on HashLife, which needs some
/// hundreds of generations to learn from, and many more to gain by them.
double promise_of(double generations);

/// What is left of a run that the tiles are leading.
struct Outlook {
    double generations = 0;
    double seconds = 0;
    /// As Bulk::is_dense.
    bool dense = false;
};

/// The time, in seconds, that may go into trying the engine that is not in use.
///
/// Trials earn a small share of the time that the engine in use takes, and a smaller one the worse
/// they have gone. HashLife starts slowly and can end thousands of times faster, so it may also
/// borrow against the time that the rest of the run would take on tiles.
class Allowance {
public:
    /// The time since the world was loaded, trials included.
    double elapsed() const { return elapsed_; }
    double available(const Outlook& outlook = {}) const { return credit_ + loan(outlook); }
    /// How long HashLife gets to learn in its next trial.
    double learning_time() const { return learning_time_; }

    /// `promise`, from 0 to 1, scales what the time earns.
    void earn(double seconds, double promise = 1);
    void spend(double seconds);
    /// Adds time that need not be earned.
    void grant(double seconds) { credit_ += seconds; }

    /// `closeness` is the challenger's speed as a fraction of the leader's.
    void note_loss(double closeness);
    void note_prospects(double closeness);
    void note_switch() { credit_ = 0; }

private:
    double loan(const Outlook& outlook) const;

    double elapsed_ = 0;
    double credit_ = 0;
    double share_ = 0.06;
    double learning_time_ = 0.1;
};

} // namespace life::choice
