from site_builder.scope import spot


def test_a_float_with_three_decimals_is_not_taken_for_thousands():
    assert spot("ev", pot=1.125, call=0.375, equity=100).ev == 1.125
