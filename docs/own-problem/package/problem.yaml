name: Rising Run
