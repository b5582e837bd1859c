title: Faulty
