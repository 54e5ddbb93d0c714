use tersa_eval::statistics::{Bootstrap, paired_p_value};

fn p_of_signs(wins: usize, losses: usize) -> f64 {
    paired_p_value([vec![(0.3, 0.2); wins], vec![(0.2, 0.3); losses], vec![(0.1, 0.1); 3]].concat())
}

#[test]
fn equal_differences_give_the_sign_test() {
    assert_eq!(p_of_signs(0, 0), 1.0);
    assert_eq!(p_of_signs(5, 0), 2.0 / 32.0);
    assert_eq!(p_of_signs(2, 8), 2.0 * (1.0 + 10.0 + 45.0) / 1024.0);
    // The binomial tails of 60 in 100 are 0.0569.
    assert!((p_of_signs(60, 40) - 0.0569).abs() < 0.007);
    assert_eq!(p_of_signs(100, 0), 1.0 / 10_001.0);
}

#[test]
fn the_interval_is_near_the_normal_one() {
    // 400 fair coins have a standard error of 0.025.
    let rows: Vec<_> = (0..400).map(|n| [f64::from(n % 2), 0.25, 0.0]).collect();
    let [coins, constant, _] = Bootstrap::default().means(&rows);
    assert!((coins.average - 0.5).abs() < 0.003);
    assert!((coins.high - coins.low - 2.0 * 1.96 * 0.025).abs() < 0.01);
    assert_eq!((constant.low, constant.average, constant.high), (0.25, 0.25, 0.25));
}

#[test]
fn refuses_settings_out_of_range() {
    for (resamples, confidence) in [(0, 95.0), (u32::MAX, 95.0), (10, 101.0), (10, f64::NAN)] {
        assert!(Bootstrap::new(resamples, confidence).is_err());
    }
}
